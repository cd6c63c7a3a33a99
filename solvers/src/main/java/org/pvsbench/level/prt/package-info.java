/** Portal files in every layout that the Quake, Half-Life, Quake 2 and Quake 3 compilers write. */
@NullMarked
package org.pvsbench.level.prt;

import org.jspecify.annotations.NullMarked;
