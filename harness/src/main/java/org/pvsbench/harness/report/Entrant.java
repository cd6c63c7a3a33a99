package org.pvsbench.harness.report;

import java.util.Comparator;
import java.util.List;

/**
 * A method in the tests across levels, at one budget. It enters with one setting for all levels, chosen by its errors.
 *
 * @param candidates the settings that it was chosen from, the best first: those that fit the budget on the most levels
 */
record Entrant(List<Track> candidates) {

    private static final Comparator<Track> BEST_FIRST = Comparator.<Track>comparingInt(
                    track -> -track.stops().size())
            .thenComparingDouble(track -> track.meanOf(LevelErrors::wrong));

    /** The best first. */
    static List<Entrant> within(Study study, Measure cost, double budget) {
        List<Track> fitting = Track.allOf(
                study,
                stop -> stop.level().errors().ranks(stop.setting())
                        && cost.isKnown(stop.setting())
                        && cost.median(stop.setting()) <= budget);
        return Methods.groups(fitting.stream().sorted(BEST_FIRST).toList(), Track::method).stream()
                .map(ofMethod -> new Entrant(ofMethod.stream()
                        .filter(track ->
                                track.stops().size() == ofMethod.get(0).stops().size())
                        .toList()))
                .toList();
    }

    Track chosen() {
        return candidates.get(0);
    }

    /**
     * The chance of so clear a win, either way, if neither method's best candidate were better than the other's.
     *
     * <p>The choice may have flattered the winner, so its p-value is multiplied by its number of candidates
     * (Bonferroni). It may also have passed over the loser's truly best setting, so the winner must beat every one of
     * the loser's candidates, and the weakest of those wins counts.
     */
    double pValue(Entrant other) {
        return Math.min(pValueOfBeating(other), other.pValueOfBeating(this));
    }

    private double pValueOfBeating(Entrant other) {
        double weakest = other.candidates.stream()
                .map(chosen()::versus)
                .mapToDouble(test -> test.lower() > test.higher() ? test.pValue() : 1)
                .max()
                .orElseThrow();
        return Math.min(1, candidates.size() * weakest);
    }
}
