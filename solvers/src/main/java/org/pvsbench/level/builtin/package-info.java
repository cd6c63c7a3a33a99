/** Levels made from a seed and a size, the same on every machine. */
@NullMarked
package org.pvsbench.level.builtin;

import org.jspecify.annotations.NullMarked;
