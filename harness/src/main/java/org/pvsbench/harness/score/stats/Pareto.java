package org.pvsbench.harness.score.stats;

import java.util.List;
import java.util.function.Function;

/** The best trade-offs between several costs. */
public final class Pareto {
    private Pareto() {}

    /** The items, in their order, that no other beats: that is, matches in every cost and undercuts in one. */
    public static <T> List<T> front(List<T> items, Function<T, double[]> costsOf) {
        List<double[]> all = items.stream().map(costsOf).toList();
        return items.stream()
                .filter(item -> isUnbeaten(costsOf.apply(item), all))
                .toList();
    }

    private static boolean isUnbeaten(double[] costs, List<double[]> rivals) {
        return rivals.stream().noneMatch(rival -> beats(rival, costs));
    }

    private static boolean beats(double[] rival, double[] costs) {
        boolean undercuts = false;
        for (int i = 0; i < costs.length; i++) {
            if (rival[i] > costs[i]) {
                return false;
            }
            undercuts |= rival[i] < costs[i];
        }
        return undercuts;
    }
}
