/** Levels as ordered operations on convex solids, in Java or in a text file. Nothing here builds a tree. */
@NullMarked
package org.pvsbench.csg;

import org.jspecify.annotations.NullMarked;
