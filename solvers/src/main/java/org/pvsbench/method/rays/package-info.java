/**
 * Uniform ray sampling, on levels and on meshes: the oldest way to estimate a PVS (Airey, Rohlf and Brooks 1990,
 * "Towards image realism with interactive update rates in complex virtual building environments"). Every pair credited
 * has a line of sight, so errors are misses only.
 *
 * <ol>
 *   <li>Spread points through each viewer.
 *   <li>From each point, cast one even set of directions, turned at random.
 *   <li>Credit what each ray reaches: the cells that it crosses, or the triangle that stops it.
 * </ol>
 *
 * <p>Read {@code RayByRay}, which is the whole method for a level, and then {@code RayBatch}, which finds the same
 * pairs faster. {@code MeshRays} is the method for a mesh.
 */
@NullMarked
package org.pvsbench.method.rays;

import org.jspecify.annotations.NullMarked;
