/**
 * A sampler of whole lines that aims at the rim of what it knows, after Wonka and others, "Guided Visibility Sampling"
 * (2006), and Bittner and others, "Adaptive Global Visibility Sampling" (2009). Every pair that it finds has a witness.
 */
@NullMarked
package org.pvsbench.method.guided;

import org.jspecify.annotations.NullMarked;
