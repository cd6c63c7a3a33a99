/**
 * The generator whose portals come from a level's solids. It never reads the scene's own portals. With the flood as its
 * solver it is conservative, and looser than the flood on the scene's portals.
 *
 * <ol>
 *   <li>{@code Carving} applies the solid operations to convex {@code Volume}s of empty space.
 *   <li>{@code Merging} joins volumes that make a convex whole, and {@code VolumeGraph} makes portals of their contacts.
 *   <li>{@code CsgPortals} solves that graph.
 *   <li>{@code Overlaps} and {@code CellMapping} carry the answer over to the scene's cells.
 * </ol>
 *
 * <p>It follows no published method: it asks what is gained if no BSP tree cuts the space.
 */
@NullMarked
package org.pvsbench.method.csgportals;

import org.jspecify.annotations.NullMarked;
