package org.pvsbench.harness.report;

import java.util.Comparator;
import java.util.List;
import org.pvsbench.harness.score.stats.SignTest;

/**
 * A method in the tests across levels, at one budget. It enters with one setting for all levels, chosen by its errors.
 *
 * @param candidates the settings that it was chosen from, the best first: those that fit the budget on the most levels
 */
record Entrant(List<Track> candidates) {

    private static final Comparator<Track> BEST_FIRST =
            Comparator.<Track>comparingInt(track -> -track.stops().size()).thenComparingDouble(Measures.WRONG::median);

    /** The best first. */
    static List<Entrant> within(Study study, EqualEffort budget) {
        List<Track> fitting = study.keeping(setting -> setting.isRanked() && budget.admits(setting))
                .tracks();
        return Groups.of(fitting.stream().sorted(BEST_FIRST).toList(), Track::method).stream()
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

    /** Each scene has one vote, for the one with fewer wrong pairs. */
    SignTest versus(Track other) {
        return SignTest.ofDifferences(chosen().meetings(other).stream()
                .mapToDouble(Entrant::sureDifference)
                .toArray());
    }

    /** Zero, if undecided pairs could reverse it. */
    private static double sureDifference(Track.Meeting meeting) {
        ScoredLevel level = meeting.own().level();
        double difference = Measures.WRONG.median(meeting.own()) - Measures.WRONG.median(meeting.theirs());
        long doubt = meeting.own().trials().stream()
                .flatMapToLong(own -> meeting.theirs().trials().stream()
                        .mapToLong(theirs -> level.ranking().doubtBetween(own, theirs)))
                .max()
                .orElseThrow();
        // Medians are whole or half pairs, so a quarter of a pair keeps rounding from deciding.
        return Math.abs(difference)
                        > level.basis().shareOf(doubt) + level.basis().shareOf(1) / 4
                ? difference
                : 0;
    }

    private double pValueOfBeating(Entrant other) {
        double weakest = other.candidates.stream()
                .map(this::versus)
                .mapToDouble(test -> test.lower() > test.higher() ? test.pValue() : 1)
                .max()
                .orElseThrow();
        return Math.min(1, candidates.size() * weakest);
    }
}
