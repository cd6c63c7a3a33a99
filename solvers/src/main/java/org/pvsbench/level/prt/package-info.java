/**
 * Portal files in every dialect that the Quake, Half-Life, Quake 2 and Quake 3 compilers write. Bytes go into {@link
 * org.pvsbench.level.prt.PrtReader}, and a graph of convex portals comes out, in the file's order. {@code PortalCleanUp}
 * undoes what a compiler's rounding can have done to them; anything worse is refused with its line.
 */
@NullMarked
package org.pvsbench.level.prt;

import org.jspecify.annotations.NullMarked;
