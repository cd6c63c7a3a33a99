package org.pvsbench.proof.checker;

/** The point {@code scaled / scale}, where the scale is positive. */
record ExactCorner(ExactPoint scaled, Exact scale) {}
