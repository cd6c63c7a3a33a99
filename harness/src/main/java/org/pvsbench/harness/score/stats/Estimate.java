package org.pvsbench.harness.score.stats;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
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

    /**
     * The sum of several medians. Its interval lies between the sums of their ends, which allows for their noise to
     * move together, and is wider than it need be where it does not.
     */
    public static Estimate sum(List<Estimate> terms) {
        return new Estimate(
                terms.stream().mapToDouble(Estimate::median).sum(),
                terms.stream().mapToDouble(Estimate::low).sum(),
                terms.stream().mapToDouble(Estimate::high).sum(),
                terms.stream().mapToInt(Estimate::count).min().orElseThrow());
    }

    /** For a function that never falls, so that the ends keep their order. */
    public Estimate map(DoubleUnaryOperator rising) {
        return new Estimate(rising.applyAsDouble(median), rising.applyAsDouble(low), rising.applyAsDouble(high), count);
    }

    /** The least chance that the interval holds the true median. */
    public double confidence() {
        return Math.min(1 - 2 * TAIL, 1 - Math.scalb(1.0, 1 - count));
    }

    public boolean hasSpread() {
        return low < high;
    }
}
