/**
 * Reads meshes and their view cells. Triangles are numbered in the order of the file, a polygon of n corners taking
 * the next n - 2 numbers, and whatever cannot be read faithfully is refused: nothing is dropped or read as zeros.
 *
 * <p>Start at {@link org.pvsbench.level.mesh.MeshFiles}. Each format has a reader that hands vertices and polygons to
 * a {@code MeshBuilder}, as does the built-in {@code Town}. {@code CellSource} then finds the view cells: in a
 * {@code CellsFile}, in the {@code GvsScenes} of GVS++, or by choosing {@code OpenCells}.
 */
@NullMarked
package org.pvsbench.level.mesh;

import org.jspecify.annotations.NullMarked;
