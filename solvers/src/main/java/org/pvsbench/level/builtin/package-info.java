/**
 * Scenes made from a seed and a size, the same on every machine. {@link org.pvsbench.level.builtin.BuiltinLevels} takes
 * a name with its parameters. Each level is a {@code Design}, which lays out solids for the compiler.
 */
@NullMarked
package org.pvsbench.level.builtin;

import org.jspecify.annotations.NullMarked;
