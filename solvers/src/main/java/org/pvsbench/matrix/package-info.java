/**
 * The answer of every method: a matrix of viewers by targets, and the files that store it.
 *
 * <p>A {@link org.pvsbench.matrix.VisibilityMatrix} has a {@link org.pvsbench.matrix.MatrixShape} and one immutable
 * {@link org.pvsbench.matrix.Row} for each viewer. A method gathers its pairs in a {@link
 * org.pvsbench.matrix.MatrixBuilder}, and {@link org.pvsbench.matrix.MatrixFiles} reads and writes the result. Nothing
 * here knows what a viewer or a target is.
 *
 * <p>Memory, time and the size of a {@code .pvsz} file follow the visible pairs, however the targets are numbered. Only
 * what says that it is dense costs viewers times targets: a {@code BitSet} copy of each row, and the {@code .pvs} file.
 */
@NullMarked
package org.pvsbench.matrix;

import org.jspecify.annotations.NullMarked;
