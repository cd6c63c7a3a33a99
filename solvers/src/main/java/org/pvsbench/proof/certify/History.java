package org.pvsbench.proof.certify;

import java.util.ArrayList;
import java.util.List;
import org.pvsbench.proof.certify.Certificate.Milestone;

/** Keeps the clock of one run, and the gap against it. */
final class History {
    /** Within a stage, an entry is replaced until the time has grown by this factor: even steps on a log axis. */
    private static final double SPACING = 1.03;

    private long startNanos = System.nanoTime();
    private final List<Milestone> milestones = new ArrayList<>();

    History() {}

    /** Goes on from where an earlier run's clock stopped. */
    History(List<Milestone> earlier) {
        milestones.addAll(earlier);
        startNanos -= (long) (1e9 * earlier.get(earlier.size() - 1).seconds());
    }

    double seconds() {
        return (System.nanoTime() - startNanos) / 1e9;
    }

    void note(String stage, long work, Bracket bracket) {
        note(stage, work, bracket.lowerPairs(), bracket.upperPairs());
    }

    void note(String stage, long work, long lowerPairs, long upperPairs) {
        int last = milestones.size() - 1;
        if (last > 0
                && milestones.get(last).stage().equals(stage)
                && milestones.get(last).seconds()
                        < SPACING * milestones.get(last - 1).seconds()) {
            milestones.remove(last);
        }
        milestones.add(new Milestone(stage, seconds(), work, lowerPairs, upperPairs));
    }

    List<Milestone> milestones() {
        return milestones;
    }
}
