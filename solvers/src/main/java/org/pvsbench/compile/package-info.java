/**
 * The BSP compiler. A {@link org.pvsbench.compile.Blueprint} of brushes goes in, and a scene comes out whose cells are
 * convex, and closed by their portals and walls. The same input gives the same bits. The tree is that of Fuchs, Kedem
 * and Naylor (1980), with cells and portals as in Teller and Séquin (1991).
 *
 * <ol>
 *   <li>{@code Surfaces} cuts each side of a brush down to the parts where the material changes, and {@code
 *       PolygonMerger} joins them again where it can.
 *   <li>Where there is an outside, {@code ReachableSpace} floods a first tree from the occupants. It finds a leak, or
 *       else the surfaces that face the interior.
 *   <li>{@code TreeBuilder} cuts space along those, as {@code Divider}s: hints first, then walls, then detail. {@code
 *       SplitterChoice} picks each plane.
 *   <li>{@link org.pvsbench.level.partition.Partition} finds the portals and walls, and {@code CellFaces} what each
 *       cell draws.
 * </ol>
 *
 * <p>Start at {@link org.pvsbench.compile.BspCompiler}, which reads as this list.
 */
@NullMarked
package org.pvsbench.compile;

import org.jspecify.annotations.NullMarked;
