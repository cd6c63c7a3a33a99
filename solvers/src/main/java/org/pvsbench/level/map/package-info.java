/**
 * The {@code .map} sources that level editors save. A file goes in, and a scene comes out that has the open space and
 * the walls that its game's compiler would give it, though not the same cells.
 *
 * <ol>
 *   <li>{@code MapTokens} and {@code MapParser} read the entities as written, into a {@code MapSource}.
 *   <li>{@code GameEvidence} finds the games that it can be for, unless the user names one.
 *   <li>{@code MapReader} gives each brush a material by that game's {@code GameRules}: {@code QuakeRules} and {@code
 *       Quake2Rules} follow ericw-tools, {@code HalfLifeRules} SDHLT, and {@code Quake3Rules} q3map2. What a source
 *       leaves to shader scripts and textures is looked up in the {@code GameFiles}.
 *   <li>{@link org.pvsbench.level.map.MapFiles} compiles each reading, and refuses the source if they differ.
 * </ol>
 *
 * <p>Whatever changes the world and is not followed is refused by name. {@link org.pvsbench.level.map.CompiledSolids}
 * goes the other way, and finds the brushes of a level that is compiled already.
 */
@NullMarked
package org.pvsbench.level.map;

import org.jspecify.annotations.NullMarked;
