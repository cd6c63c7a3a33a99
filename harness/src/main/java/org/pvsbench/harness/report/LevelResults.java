package org.pvsbench.harness.report;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.harness.score.Shares;
import org.pvsbench.harness.score.stats.Estimate;
import org.pvsbench.harness.score.stats.Pareto;

/**
 * The settings tried on one level.
 *
 * @param tried with those of which no trial finished
 * @param conditions a sentence on where they were timed
 */
record LevelResults(StoredLevel level, List<Setting> tried, LevelErrors errors, Measure time, String conditions) {
    static LevelResults of(StoredLevel level, List<Run> runs, Methods methods, Clock clock) {
        List<Setting> settings = methods.settings(runs);
        return new LevelResults(
                level, settings, LevelErrors.of(level, runs), Measure.time(clock), methods.conditions(settings, clock));
    }

    /** Those with a result. */
    List<Setting> settings() {
        return tried.stream().filter(setting -> !setting.finished().isEmpty()).toList();
    }

    String title(String subject) {
        return subject + " on " + level.name() + " (" + Phrases.count(level.cells(), "cell") + ")";
    }

    /** What a ranking weighs together: the given effort, missed pairs and extra pairs. */
    List<Measure> pairCosts(Measure effort) {
        return Stream.concat(Stream.of(effort), errors.costs().stream()).toList();
    }

    /** The Pareto front of all methods; each kind of machine has its own. */
    List<Setting> front(List<Measure> costs) {
        return frontsOf(errors::ranks, setting -> setting.method().machine(), costs);
    }

    /** The settings that are on the Pareto front of their own method. */
    List<Setting> ownFronts(List<Measure> costs) {
        return frontsOf(Setting::isComplete, Setting::method, costs);
    }

    /** The method's setting with the fewest wrong pairs among those that cost no more than the budget. */
    Optional<Setting> bestWithin(Method method, Measure cost, double budget) {
        return ranked(method, cost).stream()
                .filter(setting -> cost.median(setting) <= budget)
                .min(Comparator.comparingDouble(errors.wrong()::median).thenComparingDouble(cost::median));
    }

    /** The method's settings that may be ranked, if they have the given measure. */
    List<Setting> ranked(Method method, Measure measure) {
        return tried.stream()
                .filter(setting -> setting.method().equals(method) && errors.ranks(setting) && measure.isKnown(setting))
                .toList();
    }

    /** Its missed and its extra pairs in a pattern, each as a range where pairs are undecided. */
    String bothErrors(Setting setting, String pattern) {
        return pattern.formatted(
                Shares.between(
                        errors.missed().median(setting), errors.mostMissed().median(setting)),
                Shares.between(
                        errors.extra().median(setting), errors.mostExtra().median(setting)));
    }

    List<Method> methodsWith(Measure measure) {
        return settings().stream()
                .filter(measure::isKnown)
                .map(Setting::method)
                .distinct()
                .toList();
    }

    /** A sentence on how many trials stand behind each value, and on what its interval is. */
    static String sampling(List<Setting> settings) {
        boolean several =
                settings.stream().anyMatch(setting -> setting.finished().size() > 1);
        return several
                ? "Medians over seeds and repeats, with 95% confidence intervals; the whole range where there are fewer than "
                        + Estimate.FEWEST_FOR_CONFIDENCE + " values."
                : "One trial per setting.";
    }

    /** A sentence on the trials that should have given a result and did not. */
    String failures() {
        return Phrases.listing(
                "Unfinished trials give no value, and bar their setting from fronts and rankings",
                tried.stream()
                        .filter(setting -> setting.trials().stream()
                                .anyMatch(run -> run.status().isFailure()))
                        .map(setting -> setting.fullName() + " (" + setting.outcome() + ")")
                        .toList());
    }

    private List<Setting> frontsOf(
            Predicate<Setting> enters, Function<Setting, Object> contestOf, List<Measure> costs) {
        List<Setting> entrants = tried.stream()
                .filter(setting -> enters.test(setting) && costs.stream().allMatch(cost -> cost.isKnown(setting)))
                .toList();
        Function<Setting, double[]> costsOf = setting ->
                costs.stream().mapToDouble(cost -> cost.median(setting)).toArray();
        return Methods.groups(entrants, contestOf).stream()
                .flatMap(rivals -> Pareto.front(rivals, costsOf).stream())
                .toList();
    }
}
