package org.pvsbench.harness.report;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.StoredLevel;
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
        return List.of(effort, errors.missed(), errors.extra());
    }

    /** The Pareto front of all methods; each kind of machine has its own. */
    List<Setting> front(List<Measure> costs) {
        return frontsOf(setting -> setting.method().machine(), costs);
    }

    /** The settings that are on the Pareto front of their own method. */
    List<Setting> ownFronts(List<Measure> costs) {
        return frontsOf(Setting::method, costs);
    }

    /** The method's setting with the fewest wrong pairs among those that cost no more than the budget. */
    Optional<Setting> bestWithin(Method method, Measure cost, double budget) {
        return complete(method, cost).stream()
                .filter(setting -> cost.median(setting) <= budget)
                .min(Comparator.comparingDouble(errors.wrong()::median).thenComparingDouble(cost::median));
    }

    /** The method's settings of which every trial finished, if they have the given measure. */
    List<Setting> complete(Method method, Measure measure) {
        return tried.stream()
                .filter(setting -> setting.method().equals(method) && setting.isComplete() && measure.isKnown(setting))
                .toList();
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

    private List<Setting> frontsOf(Function<Setting, Object> contestOf, List<Measure> costs) {
        List<Setting> entrants = tried.stream()
                .filter(setting -> setting.isComplete() && costs.stream().allMatch(cost -> cost.isKnown(setting)))
                .toList();
        Function<Setting, double[]> costsOf = setting ->
                costs.stream().mapToDouble(cost -> cost.median(setting)).toArray();
        return Methods.groups(entrants, contestOf).stream()
                .flatMap(rivals -> Pareto.front(rivals, costsOf).stream())
                .toList();
    }
}
