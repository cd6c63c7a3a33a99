package org.pvsbench.harness.report;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;

/** The costs at which methods are compared on equal terms, the same on every level. */
record Budgets(String subject, Measure cost, List<Double> limits) {
    private static final int MOST_LIMITS = 5;

    /** The limits given or, if there are none, powers of ten up to the first that admits every setting. */
    static Budgets of(Study study, String subject, Measure cost, List<Double> given) {
        if (!given.isEmpty()) {
            return new Budgets(subject, cost, given.stream().sorted().distinct().toList());
        }
        List<Integer> powers = study.settings().stream()
                .filter(setting -> cost.isKnown(setting) && cost.median(setting) > 0)
                .map(setting -> (int) Math.ceil(Math.log10(cost.median(setting))))
                .sorted()
                .toList();
        int last = powers.isEmpty() ? 0 : powers.get(powers.size() - 1);
        int first = powers.isEmpty() ? 0 : Math.max(powers.get(0), last - MOST_LIMITS + 1);
        return new Budgets(
                subject,
                cost,
                IntStream.rangeClosed(first, last)
                        .mapToObj(power -> BigDecimal.valueOf(1, -power).doubleValue())
                        .toList());
    }

    List<EqualEffort> each() {
        return limits.stream().map(limit -> new EqualEffort(cost, limit)).toList();
    }
}
