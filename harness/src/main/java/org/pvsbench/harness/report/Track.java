package org.pvsbench.harness.report;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.pvsbench.harness.score.stats.SignTest;

/** One setting, followed over the levels on which all its trials finished. */
record Track(List<Stop> stops) {
    record Stop(LevelResults level, Setting setting) {}

    static List<Track> allOf(Study study) {
        return allOf(study, stop -> study.time().isKnown(stop.setting()));
    }

    /** Each setting over those of its levels that pass a test. */
    static List<Track> allOf(Study study, Predicate<Stop> counts) {
        List<Stop> stops = study.levels().stream()
                .flatMap(level -> level.settings().stream().map(setting -> new Stop(level, setting)))
                .filter(stop -> stop.setting().isComplete() && counts.test(stop))
                .toList();
        return Methods.groups(stops, stop -> keyOf(stop.setting())).stream()
                .map(Track::new)
                .toList();
    }

    boolean isRanked() {
        return stops.stream().allMatch(stop -> stop.level().errors().ranks(stop.setting()));
    }

    /** On wrong pairs, over the scenes that both have. A scene has one vote, under however many names it ran. */
    SignTest versus(Track other) {
        Map<String, Double> differenceOfScene = new HashMap<>();
        for (Stop own : stops) {
            other.on(own.level())
                    .ifPresent(theirs -> differenceOfScene.putIfAbsent(
                            own.level().level().hash(), own.level().errors().sureDifference(own.setting(), theirs)));
        }
        return SignTest.ofDifferences(differenceOfScene.values().stream()
                .mapToDouble(Double::doubleValue)
                .toArray());
    }

    Optional<Setting> on(LevelResults level) {
        return stops.stream()
                .filter(stop -> stop.level().level().name().equals(level.level().name()))
                .map(Stop::setting)
                .findFirst();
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
        DoubleStream errors = IntStream.range(
                        0, stops.get(0).level().errors().costs().size())
                .mapToDouble(cost -> meanOf(level -> level.costs().get(cost)));
        return DoubleStream.concat(DoubleStream.of(totalSeconds()), errors).toArray();
    }

    private static List<String> keyOf(Setting setting) {
        return List.of(setting.method().name(), setting.spec());
    }
}
