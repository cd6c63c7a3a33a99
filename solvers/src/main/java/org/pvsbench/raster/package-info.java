/**
 * A software rasterizer that draws convex polygons and triangles into a depth buffer and a buffer of numbers. Polygons
 * that share an edge leave no gap; at T-junctions they may. There is no near plane, and the vector and scalar kernels
 * give the same bits. Nothing here knows of cells.
 *
 * <ol>
 *   <li>{@code Spans} cuts a polygon to the four sides of the view, and finds the pixels that it covers in each row.
 *   <li>A {@code SpanKernel} compares their depths with the buffer, and writes the nearer ones.
 *   <li>{@code Canvas} holds the buffers, and hands out what shows in runs of equal numbers.
 * </ol>
 *
 * <p>Read {@code Canvas} first, then {@code Spans} and {@code ScalarKernel}.
 */
@NullMarked
package org.pvsbench.raster;

import org.jspecify.annotations.NullMarked;
