/**
 * Charts and galleries of pictures, and their files.
 *
 * <p>A {@link Figure} is plain data that knows nothing of trials or scenes. {@link FigureFiles} lays it out on a
 * {@link Sheet} and writes that as PNG, SVG and PDF; a {@link Chart} is also written as pgfplots source and as CSV.
 *
 * <p>Drawing needs no display and no system font, gives the same bytes each time, and never drops a value: zero has its
 * place on a logarithmic axis.
 */
@NullMarked
package org.pvsbench.harness.report.figure;

import org.jspecify.annotations.NullMarked;
