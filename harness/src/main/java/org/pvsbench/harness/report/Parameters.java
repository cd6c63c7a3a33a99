package org.pvsbench.harness.report;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Settings;
import org.pvsbench.generator.Spec;
import org.pvsbench.harness.results.Run;

/** Reads the {@code parameters} column, and shortens it to what differs between trials. */
final class Parameters {
    private Parameters() {}

    /** The generator counts as one, since a label may cover several. So does symmetry, which a row names only if it is on. */
    static Map<String, String> of(Run run) {
        Map<String, String> values = new LinkedHashMap<>(Map.of("generator", run.generator()));
        values.putAll(Settings.split(run.parameters(), slip -> {}));
        values.putIfAbsent(Spec.SYMMETRIC.name(), Parameter.format(Spec.SYMMETRIC.defaultValue()));
        return values;
    }

    /** The names of the parameters in which the trials differ. */
    static List<String> varying(List<Run> runs) {
        List<Map<String, String>> all =
                runs.stream().map(Parameters::of).distinct().toList();
        return all.stream()
                .flatMap(values -> values.keySet().stream())
                .distinct()
                .filter(key -> all.stream()
                        .anyMatch(values ->
                                !Objects.equals(values.get(key), all.get(0).get(key))))
                .toList();
    }

    static String describe(Run run, List<String> keys) {
        Map<String, String> values = of(run);
        return keys.stream()
                .filter(values::containsKey)
                .map(key -> key + "=" + values.get(key))
                .collect(Collectors.joining(", "));
    }

    /** What the tracks sweep, such as {@code rays 16 to 256}; the name of the setting if there is only one. */
    static String sweep(List<Track> tracks) {
        if (tracks.size() == 1) {
            return tracks.get(0).first().name();
        }
        List<Run> runs =
                tracks.stream().map(track -> track.first().trials().get(0)).toList();
        return varying(runs).stream().map(key -> key + " " + span(runs, key)).collect(Collectors.joining("; "));
    }

    private static String span(List<Run> runs, String key) {
        List<String> values = runs.stream()
                .map(run -> of(run).get(key))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        if (values.size() <= 2 || !values.stream().allMatch(Parameters::isNumber)) {
            return String.join(", ", values);
        }
        List<String> sorted = values.stream()
                .sorted(Comparator.comparingDouble(Double::parseDouble))
                .toList();
        String least = sorted.get(0);
        String most = sorted.get(sorted.size() - 1);
        return values.indexOf(least) < values.indexOf(most) ? least + " to " + most : most + " to " + least;
    }

    /** Whether the trial has each value of {@code key=value,…}. */
    static boolean match(Run run, String wanted) {
        Map<String, String> values = of(run);
        return Settings.split(wanted).entrySet().stream()
                .allMatch(value -> areEqual(value.getValue(), values.getOrDefault(value.getKey(), "")));
    }

    private static boolean areEqual(String one, String other) {
        return (isNumber(one) && isNumber(other))
                ? new BigDecimal(one).compareTo(new BigDecimal(other)) == 0
                : one.equals(other);
    }

    static boolean isNumber(String text) {
        return text.matches("\\d{1,18}(\\.\\d+)?");
    }
}
