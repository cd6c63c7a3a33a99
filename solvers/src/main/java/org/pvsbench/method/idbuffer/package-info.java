/**
 * Sampling by ID buffers, on levels and on meshes. The idea is the item buffer of Weghorst, Hooper and Greenberg (1984),
 * "Improved computational methods for ray tracing". Every pair credited has a line of sight, so errors are misses only.
 *
 * <ol>
 *   <li>Spread points through each viewer.
 *   <li>From each point draw the six views of a cube, or a view cell's frustum, with numbers as colours. Draw from front
 *       to back, and skip what the depth buffer already hides.
 *   <li>Scan the picture. Credit a new cell or triangle once the ray through one of its pixels is confirmed.
 * </ol>
 *
 * <p>For a level, read {@code CubeCamera} and then {@code WallPainter}. For a mesh, read {@code MeshCamera} and then
 * {@code TrianglePainter}.
 */
@NullMarked
package org.pvsbench.method.idbuffer;

import org.jspecify.annotations.NullMarked;
