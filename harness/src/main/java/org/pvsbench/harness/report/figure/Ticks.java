package org.pvsbench.harness.report.figure;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A range with round ends, and the round values to mark in it. At least two are labelled. */
record Ticks(double low, double high, List<Double> labelled, List<Double> minor) {
    private static final int[] DECADES = {1};
    private static final int[] ROUND_DIGITS = {1, 2, 5};
    private static final int[] ALL_DIGITS = {1, 2, 3, 4, 5, 6, 7, 8, 9};
    private static final int MOST_LINEAR_STEPS = 5;

    static Ticks linear(double max, int mostSteps) {
        double leastStep = max / Math.max(1, Math.min(mostSteps, MOST_LINEAR_STEPS));
        BigDecimal step = BigDecimal.valueOf(roundedUp(leastStep));
        int steps = (int) Math.ceil(max / step.doubleValue());
        List<Double> labelled = IntStream.rangeClosed(0, steps)
                .mapToObj(i -> step.multiply(BigDecimal.valueOf(i)).doubleValue())
                .toList();
        return new Ticks(0, labelled.get(steps), labelled, List.of());
    }

    static Ticks logarithmic(double min, double max, int mostLabels) {
        boolean narrow = max < 2 * min;
        double decade = Math.pow(10, Math.floor(Math.log10(min)));
        if (narrow && max > 1.2 * min && max <= 10 * decade) {
            return withinDecade(min, max, mostLabels);
        }
        double low = roundedDown(narrow ? min / 1.5 : min);
        double high = roundedUp(narrow && max != 1 ? max * 1.5 : max);
        List<Double> decades = between(low, high, DECADES);
        List<Double> rounds = between(low, high, ROUND_DIGITS);
        List<Double> labelled =
                decades.size() < 2 || (decades.size() == 2 && rounds.size() < mostLabels) ? rounds : decades;
        List<Double> minor = labelled.size() > mostLabels ? labelled : between(low, high, ALL_DIGITS);
        return new Ticks(low, high, thinned(labelled, mostLabels), minor);
    }

    static Ticks doubling(double min, double max, int mostLabels) {
        int first = Math.getExponent(min) - (min == max ? 1 : 0);
        int last = Math.getExponent(Math.nextDown(max)) + (min == max ? 2 : 1);
        List<Double> powers = IntStream.rangeClosed(first, last)
                .mapToObj(power -> Math.scalb(1.0, power))
                .toList();
        return new Ticks(powers.get(0), powers.get(powers.size() - 1), thinned(powers, mostLabels), powers);
    }

    /** Values so close, such as an ablation's, would fill little of an axis that ended at 1, 2 or 5. */
    private static Ticks withinDecade(double min, double max, int mostLabels) {
        List<Double> below = between(min / 10, min, ALL_DIGITS);
        double low = below.get(below.size() - 1);
        double high = between(max, max * 10, ALL_DIGITS).get(0);
        List<Double> marked = between(low, high, ALL_DIGITS);
        return new Ticks(low, high, thinned(marked, mostLabels * 2 / 3), marked);
    }

    /** Counts down from the top, which for a share is often the whole. */
    private static List<Double> thinned(List<Double> values, int most) {
        int stride = (int) Math.ceil(values.size() / (double) Math.max(2, most));
        return IntStream.range(0, values.size())
                .filter(i -> (values.size() - 1 - i) % stride == 0)
                .mapToObj(values::get)
                .toList();
    }

    private static double roundedDown(double value) {
        List<Double> candidates = between(value / 10, value, ROUND_DIGITS);
        return candidates.get(candidates.size() - 1);
    }

    private static double roundedUp(double value) {
        return between(value, value * 10, ROUND_DIGITS).get(0);
    }

    /** The numbers from low to high that are one of the digits times a power of ten. */
    private static List<Double> between(double low, double high, int[] digits) {
        List<Double> values = new ArrayList<>();
        for (int power = (int) Math.floor(Math.log10(low)) - 1; power <= Math.log10(high) + 1; power++) {
            for (int digit : digits) {
                double value = BigDecimal.valueOf(digit, -power).doubleValue();
                if (value >= low && value <= high) {
                    values.add(value);
                }
            }
        }
        return values;
    }
}
