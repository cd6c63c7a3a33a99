package org.pvsbench.proof.certify;

import java.util.ArrayList;
import java.util.List;
import org.pvsbench.proof.certify.Certificate.Milestone;

/** Keeps the clock of one run, and the gap against it. */
final class History {
    /** Within a stage, an entry is replaced until the time has grown by this factor: even steps on a log axis. */
    private static final double SPACING = 1.03;

    private final long startNanos = System.nanoTime();
    private final List<Milestone> milestones = new ArrayList<>();

    double seconds() {
        return (System.nanoTime() - startNanos) / 1e9;
    }

    void note(String stage, long work, Bracket bracket) {
        int last = milestones.size() - 1;
        if (last > 0
                && milestones.get(last).stage().equals(stage)
                && milestones.get(last).seconds()
                        < SPACING * milestones.get(last - 1).seconds()) {
            milestones.remove(last);
        }
        milestones.add(new Milestone(stage, seconds(), work, bracket.lowerPairs(), bracket.upperPairs()));
    }

    List<Milestone> milestones() {
        return milestones;
    }
}
