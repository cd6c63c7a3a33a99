/**
 * Decides whether any line joins two cells, by an exact test of each chain of exits between them.
 *
 * <p>A line is named by its points s on the first exit and t on the last. Each edge on the way then gives a condition
 * f(s, t) ≥ 0 that is linear in s and linear in t, and so is any weighted sum of conditions. A sum that is negative for
 * every corner s of one polygon with every corner t of another is negative between them too, and refutes all their
 * lines at once.
 *
 * <ol>
 *   <li>{@code ExitTable} cuts each portal down to the points that have the clearance.
 *   <li>{@code PairSearch} fixes a first and a last exit, and grows the chain between them from both ends.
 *   <li>{@code LineEnds} narrows the two {@code EndPolygon}s by each edge that the chain gains. Most chains end here.
 *   <li>{@code ExactChain} guesses a few lines through a whole chain. If none passes, a {@code LineSet} keeps the
 *       conditions that still matter, and a {@code Blend} finds the sum of them that is hardest to meet, by a {@code
 *       MatrixGame}. Where that sum refutes nothing, a polygon is halved until it does or a line turns up.
 * </ol>
 *
 * <p>"Blocked" rests on such sums alone, rounded towards keeping lines; "seen" rests on the exact checker. The linear
 * programs that suggest weights and lines are trusted with nothing. The question is that of Teller, "Computing the
 * Antipenumbra of an Area Light Source" (1992), who answers it in Plücker coordinates.
 */
@NullMarked
package org.pvsbench.proof.chain;

import org.jspecify.annotations.NullMarked;
