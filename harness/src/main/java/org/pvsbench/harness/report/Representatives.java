package org.pvsbench.harness.report;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.pvsbench.harness.score.stats.Estimate;

/**
 * One setting for each method, for a figure or table that has room for no more. It is the one that the user named, or
 * else the dearest of those that finished on the most levels. Errors play no part in the choice, so that it cannot
 * flatter a method or bias an interval.
 */
record Representatives(List<Track> tracks, Optional<EqualEffort> budget, List<String> leftOut) {

    static Representatives of(Study study, Optional<EqualEffort> budget) {
        Study within = study.keeping(
                setting -> budget.map(limit -> limit.admits(setting)).orElse(true));

        List<Track> chosen = Groups.of(within.keeping(Representatives::isWanted).tracks(), Track::method).stream()
                .map(ofMethod -> dearest(ofMethod, study))
                .toList();
        List<String> leftOut = study.tried().stream()
                .map(Setting::method)
                .distinct()
                .filter(method ->
                        chosen.stream().noneMatch(track -> track.method().equals(method)))
                .map(Method::name)
                .toList();
        return new Representatives(chosen, budget, leftOut);
    }

    /** Sentences that name the settings, and say how they were chosen. */
    String meaning() {
        List<String> named = tracks.stream()
                .filter(track -> !track.first().name().isEmpty())
                .map(track -> track.method().name() + " at " + track.first().name())
                .toList();
        String rule = budget.map(limit -> "Each method has its dearest setting with "
                        + Phrases.inSentence(limit.cost().heading()) + " " + limit.heading() + " on a level.")
                .orElse("");
        return Phrases.sentences(
                rule,
                named.isEmpty() ? "" : "Settings: " + String.join("; ", named) + ".",
                Phrases.listing("Left out, for want of such a setting that finished", leftOut));
    }

    private static Track dearest(List<Track> tracks, Study study) {
        Comparator<Track> order = Comparator.comparingInt(track -> track.stops().size());
        for (Measure cost : List.of(Measures.SAMPLES, study.time())) {
            order = order.thenComparingDouble(
                    track -> cost.of(track).map(Estimate::median).orElse(0.0));
        }
        return Collections.max(tracks, order);
    }

    private static boolean isWanted(Setting setting) {
        return Parameters.match(
                setting.trials().get(0), setting.method().setting().orElse(""));
    }
}
