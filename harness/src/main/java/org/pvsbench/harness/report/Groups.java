package org.pvsbench.harness.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Groups that keep the order in which a user listed things. */
final class Groups {

    private Groups() {}

    /** In order of first appearance, both the groups and their members. */
    static <T, K> List<List<T>> of(List<T> items, Function<T, K> keyOf) {
        return List.copyOf(items.stream()
                .collect(Collectors.groupingBy(keyOf, LinkedHashMap::new, Collectors.toList()))
                .values());
    }
}
