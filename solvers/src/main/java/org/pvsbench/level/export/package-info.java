/**
 * The way back to other tools: a PVS into a game's {@code .bsp}, and a scene as {@code .prt}, {@code .obj} or a pair of
 * files that a vis compiler accepts. Every file is written whole or not at all.
 */
@NullMarked
package org.pvsbench.level.export;

import org.jspecify.annotations.NullMarked;
