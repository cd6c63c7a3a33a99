/**
 * The way in: from what a user calls a level or a mesh to its scene. Start at {@link org.pvsbench.level.Levels}. The
 * same file and {@link org.pvsbench.level.ReadOptions} give the same scene. What its game loads, opens; anything else
 * is a {@link org.pvsbench.io.BadInputException} that names the file and the cause.
 *
 * <p>The packages below read one format each. This one finds the files ({@code LevelSearch}, {@code LevelFile}), and
 * makes a compiled level into a scene in {@code BspScene}:
 *
 * <ol>
 *   <li>{@code PortalFit} matches the portal file beside the level with its tree. Failing that, {@code Cells} groups the
 *       leaves, and the portals are rebuilt where cells touch.
 *   <li>{@code Media} and {@code Pools} read from the compiler's results which liquids block sight.
 *   <li>{@code SceneChecks} says what is odd about the level.
 * </ol>
 */
@NullMarked
package org.pvsbench.level;

import org.jspecify.annotations.NullMarked;
