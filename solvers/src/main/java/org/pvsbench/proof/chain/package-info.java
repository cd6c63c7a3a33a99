/**
 * Decides whether any line joins two cells, by an exact test of each chain of portals between them.
 *
 * <p>A line is named by its points s on the first portal and t on the last. Each edge on the way then gives a condition
 * f(s, t) ≥ 0 that is linear in s and linear in t, and so is any weighted sum of conditions. A sum that is negative for
 * every corner s of one polygon with every corner t of another is negative between them too, and refutes all their
 * lines at once. Where no sum does, the polygons are halved until one does or a line turns up.
 *
 * <p>"Blocked" rests on such sums alone, rounded towards keeping lines; "seen" rests on the exact checker. The linear
 * programs that suggest weights and lines are trusted with nothing.
 */
@NullMarked
package org.pvsbench.proof.chain;

import org.jspecify.annotations.NullMarked;
