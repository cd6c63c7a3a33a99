/**
 * Immutable planes, convex polygons and boxes, in doubles. Nothing here knows of levels. A routine that must tell near
 * from touching is handed its tolerance, and {@code Tolerances} holds those that decide a result, with the rule that
 * fits them to a level's scale.
 */
@NullMarked
package org.pvsbench.geometry;

import org.jspecify.annotations.NullMarked;
