package org.pvsbench.harness.score.stats;

import java.util.Arrays;
import org.apache.commons.math3.distribution.BinomialDistribution;

/**
 * A median and its 95% confidence interval, from order statistics.
 *
 * <p>Fewer than {@link #FEWEST_FOR_CONFIDENCE} values admit no such interval, and their whole range stands in for it.
 */
public record Estimate(double median, double low, double high, int count) {
    /** All of six values fall on one side of the true median 3.1% of the time, and all of five 6.3%. */
    public static final int FEWEST_FOR_CONFIDENCE = 6;

    private static final double TAIL = 0.025;

    public static Estimate exactly(double value) {
        return new Estimate(value, value, value, 1);
    }

    public static Estimate of(double... values) {
        if (values.length == 0) {
            throw new IllegalArgumentException("no values to take a median of");
        }
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        int count = sorted.length;
        int trimmed = trimmedAtEachEnd(count);
        double median = (sorted[(count - 1) / 2] + sorted[count / 2]) / 2;
        return new Estimate(median, sorted[trimmed], sorted[count - 1 - trimmed], count);
    }

    /** The true median lies below {@code sorted[k]} when at most k values fall under it, which is a binomial tail. */
    private static int trimmedAtEachEnd(int count) {
        BinomialDistribution valuesUnderMedian = new BinomialDistribution(null, count, 0.5);
        int trimmed = 0;
        while (valuesUnderMedian.cumulativeProbability(trimmed + 1) <= TAIL) {
            trimmed++;
        }
        return trimmed;
    }

    public boolean hasSpread() {
        return low < high;
    }
}
