package org.pvsbench.harness.check;

import java.util.OptionalDouble;

/**
 * How much worse a trial may become and still pass. A newly missed pair never does, unless it is a sampler's.
 *
 * @param looseness new extra pairs, as a share of the baseline's pairs
 * @param samplerLoss the share of a sampler's pairs that it may lose on balance, where chance explains less
 * @param rebuild on a level whose cells have changed, the rise in each of the {@link WorldShares}
 * @param slowdown the factor by which a trial's time, as a ratio to the reference's, may grow; empty if time is free
 */
public record AllowedRegression(double looseness, double samplerLoss, double rebuild, OptionalDouble slowdown) {}
