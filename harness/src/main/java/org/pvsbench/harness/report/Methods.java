package org.pvsbench.harness.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.pvsbench.harness.results.Run;

/** Sorts a folder's trials into methods and settings. Times from unlike machines or thread counts are never pooled. */
final class Methods {
    private final List<String> machines;
    private final List<String> untimedLabels;
    private final boolean threadsDiffer;
    private final Palette palette;
    private final Map<String, List<String>> varyingByLabel = new LinkedHashMap<>();

    private record Key(String method, String spec) {}

    Methods(List<Run> runs) {
        untimedLabels = groups(runs.stream().filter(Run::isOk).toList(), Run::label).stream()
                .filter(finished ->
                        finished.stream().allMatch(run -> run.requireWork().seconds() == null))
                .map(finished -> finished.get(0).label())
                .toList();
        List<Run> timed = runs.stream().filter(this::isTimed).toList();
        machines = timed.stream().map(run -> run.machine().kind()).distinct().toList();
        threadsDiffer = timed.stream().map(Run::threads).distinct().count() > 1;
        palette = new Palette(runs.stream()
                .collect(Collectors.toMap(this::nameOf, Run::generator, (first, later) -> first, LinkedHashMap::new)));
        groups(runs, Run::label)
                .forEach(group -> varyingByLabel.put(group.get(0).label(), Parameters.varying(group)));
    }

    /** In order of first appearance, both the groups and their members. */
    static <T, K> List<List<T>> groups(List<T> items, Function<T, K> keyOf) {
        return List.copyOf(items.stream()
                .collect(Collectors.groupingBy(keyOf, LinkedHashMap::new, Collectors.toList()))
                .values());
    }

    List<Setting> settings(List<Run> runsOfLevel) {
        return groups(runsOfLevel, run -> new Key(nameOf(run), run.spec())).stream()
                .map(this::setting)
                .toList();
    }

    /** A sentence on where these settings were timed. */
    String conditions(List<Setting> settings, Clock clock) {
        List<Run> timed = settings.stream()
                .flatMap(setting -> setting.trials().stream())
                .filter(this::isTimed)
                .toList();
        List<String> used =
                timed.stream().map(run -> run.machine().kind()).distinct().toList();
        if (used.isEmpty()) {
            return "";
        }
        String threads =
                threadsDiffer ? "" : " with " + Phrases.count(timed.get(0).threads(), "thread");
        if (used.size() == 1) {
            return clock.words() + threads + " on " + used.get(0) + ".";
        }
        return clock.words() + threads + " on unlike machines, whose times cannot be compared: "
                + used.stream()
                        .map(machine -> "machine " + (machines.indexOf(machine) + 1) + " is " + machine)
                        .collect(Collectors.joining("; "))
                + ".";
    }

    private Setting setting(List<Run> trials) {
        Run first = trials.get(0);
        String name = nameOf(first);
        Method method = new Method(name, machineNumber(first), palette.of(name));
        return new Setting(
                method, Parameters.describe(first, Objects.requireNonNull(varyingByLabel.get(first.label()))), trials);
    }

    private String nameOf(Run run) {
        return run.label()
                + (isTimed(run) && threadsDiffer ? ", " + Phrases.count(run.threads(), "thread") : "")
                + (isTimed(run) && machines.size() > 1 ? ", machine " + machineNumber(run) : "");
    }

    private int machineNumber(Run run) {
        return isTimed(run) ? machines.indexOf(run.machine().kind()) + 1 : 0;
    }

    private boolean isTimed(Run run) {
        return !untimedLabels.contains(run.label());
    }
}
