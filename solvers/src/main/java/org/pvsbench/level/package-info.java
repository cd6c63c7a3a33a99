/** The way in: from what a user calls a level to its scene. Start at {@link org.pvsbench.level.Levels}. */
@NullMarked
package org.pvsbench.level;

import org.jspecify.annotations.NullMarked;
