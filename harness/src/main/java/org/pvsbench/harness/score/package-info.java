/**
 * Judges a matrix of viewers by targets, and says what the judgement shows.
 *
 * <p>{@link CountScorer} counts a matrix against the reference and the certificate, and {@link ScreenScorer} sees what
 * it does to the picture; their counts become a row of {@code runs.csv}. The rest reads such rows.
 * {@link Basis} chooses between proven and reference errors, {@link Verdict} puts one trial's errors into words, and
 * {@link Ranking} says which trials may be set against each other. {@link Shares} prints every share.
 *
 * <p>Misses and extras are counted apart, and no verdict or ranking claims more than its basis shows.
 */
@NullMarked
package org.pvsbench.harness.score;

import org.jspecify.annotations.NullMarked;
