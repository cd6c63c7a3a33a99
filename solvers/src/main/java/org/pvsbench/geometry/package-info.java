/** Immutable planes, convex polygons and boxes, and every tolerance. Nothing here knows of levels. */
@NullMarked
package org.pvsbench.geometry;

import org.jspecify.annotations.NullMarked;
