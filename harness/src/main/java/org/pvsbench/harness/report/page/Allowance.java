package org.pvsbench.harness.report.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.pvsbench.harness.results.ResultsFolder;

/** A number that the scenes of a folder share between them, so that many scenes do not make a huge page. */
record Allowance(int leastEach, int inAll) {
    static final Allowance LINES_CARRIED = new Allowance(10_000, 60_000);

    int shareOf(ResultsFolder results) {
        return Math.max(leastEach, inAll / results.levels().size());
    }

    /** As many of the items as one scene may have: those most wanted first, and evenly spread where not all fit. */
    <T> List<T> choose(List<T> items, Predicate<T> isMostWanted, ResultsFolder results) {
        Map<Boolean, List<T>> byWant = items.stream().collect(Collectors.partitioningBy(isMostWanted));
        List<T> chosen = new ArrayList<>();
        for (boolean wanted : new boolean[] {true, false}) {
            List<T> some = byWant.getOrDefault(wanted, List.of());
            int count = Math.min(shareOf(results) - chosen.size(), some.size());
            LongStream.range(0, count).forEach(place -> chosen.add(some.get((int) (place * some.size() / count))));
        }
        return chosen;
    }
}
