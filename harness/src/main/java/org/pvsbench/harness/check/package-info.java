/**
 * The regression gate: a baseline of accepted results, and what has become worse since.
 *
 * <p>{@code Acceptance} makes a {@code Baseline} of certified results. {@code RegressionGate} holds fresh results
 * against it, with one {@code Finding} for each trial. Where the scene is unchanged, {@code SameCells} compares pair
 * by pair, and leaves a sampler's misses to {@code SamplerJudge}. Where its cells have changed, {@code OtherCells}
 * replays the baseline's lines and cameras.
 *
 * <p>Results are judged by the baseline's {@code Evidence} and never by a new certificate, so a fault in today's code
 * cannot excuse itself. A trial that cannot be judged fails.
 */
@NullMarked
package org.pvsbench.harness.check;

import org.jspecify.annotations.NullMarked;
