/** The {@code .map} sources that level editors save: their syntax, and what their brushes mean for sight. */
@NullMarked
package org.pvsbench.level.map;

import org.jspecify.annotations.NullMarked;
