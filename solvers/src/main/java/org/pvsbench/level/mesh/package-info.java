/**
 * Reads meshes and their view cells. Triangles are numbered in the order of the file, a polygon of n corners taking
 * the next n - 2 numbers, and whatever cannot be read faithfully is refused: nothing is dropped or read as zeros.
 *
 * <p>Start at {@link org.pvsbench.level.mesh.MeshFiles}. Each format has a reader that hands vertices and polygons to
 * a {@code MeshBuilder}; {@code CellsFile} reads the view cells.
 */
@NullMarked
package org.pvsbench.level.mesh;

import org.jspecify.annotations.NullMarked;
