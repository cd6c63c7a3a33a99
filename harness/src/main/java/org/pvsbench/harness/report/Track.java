package org.pvsbench.harness.report;

import java.util.List;
import java.util.function.Function;

/** One timed setting, followed over the levels on which all its trials finished. */
record Track(List<Stop> stops) {
    record Stop(LevelResults level, Setting setting) {}

    static List<Track> allOf(Study study) {
        List<Stop> stops = study.levels().stream()
                .flatMap(level -> level.settings().stream().map(setting -> new Stop(level, setting)))
                .filter(stop -> stop.setting().isComplete() && study.time().isKnown(stop.setting()))
                .toList();
        return Methods.groups(stops, stop -> keyOf(stop.setting())).stream()
                .map(Track::new)
                .toList();
    }

    Setting first() {
        return stops.get(0).setting();
    }

    Method method() {
        return first().method();
    }

    boolean follows(Setting setting) {
        return keyOf(first()).equals(keyOf(setting));
    }

    double meanOf(Function<LevelErrors, Measure> error) {
        return stops.stream()
                .mapToDouble(stop -> error.apply(stop.level().errors()).median(stop.setting()))
                .average()
                .orElseThrow();
    }

    double totalSeconds() {
        return stops.stream()
                .mapToDouble(stop -> stop.level().time().median(stop.setting()))
                .sum();
    }

    double[] costs() {
        return new double[] {totalSeconds(), meanOf(LevelErrors::missed), meanOf(LevelErrors::extra)};
    }

    private static List<String> keyOf(Setting setting) {
        return List.of(setting.method().name(), setting.spec());
    }
}
