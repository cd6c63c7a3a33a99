package org.pvsbench.harness.score.stats;

import java.util.Arrays;
import org.apache.commons.math3.distribution.BinomialDistribution;

/**
 * The exact two-sided sign test on paired values.
 *
 * <p>Error rates differ a hundredfold from level to level and often tie at zero. A test on the sizes of the differences
 * would let a few levels decide; this one gives each level one vote.
 */
public record SignTest(int lower, int equal, int higher) {
    public static SignTest ofDifferences(double... differences) {
        int lower = (int) Arrays.stream(differences).filter(value -> value < 0).count();
        int higher = (int) Arrays.stream(differences).filter(value -> value > 0).count();
        return new SignTest(lower, differences.length - lower - higher, higher);
    }

    /** The chance of a split at least this uneven if neither side were better. Ties say nothing either way. */
    public double pValue() {
        BinomialDistribution fairCoin = new BinomialDistribution(null, lower + higher, 0.5);
        return Math.min(1, 2 * fairCoin.cumulativeProbability(Math.min(lower, higher)));
    }
}
