/**
 * A software rasterizer that draws convex polygons into a depth buffer and a buffer of numbers. Polygons that share an
 * edge leave no gap; at T-junctions they may. Nothing here knows of cells.
 */
@NullMarked
package org.pvsbench.raster;

import org.jspecify.annotations.NullMarked;
