/**
 * Statistics on plain numbers, which know nothing of trials: medians with intervals ({@link Estimate}), the size of a
 * difference ({@link Difference}), whether there is one ({@link SignTest}, {@link Holm}), and the best trade-offs
 * ({@link Pareto}).
 *
 * <p>Nothing here assumes a distribution or draws a random number. The tests check each interval's coverage by seeded
 * simulation.
 */
@NullMarked
package org.pvsbench.harness.score.stats;

import org.jspecify.annotations.NullMarked;
