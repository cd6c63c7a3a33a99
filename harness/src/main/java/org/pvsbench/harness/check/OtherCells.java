package org.pvsbench.harness.check;

import java.util.List;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.harness.score.Contradiction;
import org.pvsbench.harness.score.Shares;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.proof.certify.Replay;
import org.pvsbench.scene.Scene;
import org.pvsbench.scene.Witness;

/**
 * Compares by the baseline's lines and cameras, on a level that was compiled again. A sampler's points move with the
 * cells, so which pairs it misses is chance, and only their share can be held to the baseline.
 */
final class OtherCells implements Comparison {
    private final int cellsBefore;
    private final AllowedRegression allowed;
    private final Replay replay;
    private final WorldGauge gauge;
    private final long linesBefore;
    private final long linesOpen;

    OtherCells(Evidence evidence, Scene scene, AllowedRegression allowed, Context context) {
        this.cellsBefore = evidence.lower().cellCount();
        this.allowed = allowed;
        this.replay = Replay.of(evidence.witnesses(), scene.graph(), context);
        this.gauge = new WorldGauge(scene, replay.witnesses(), evidence.cameras(), context);
        this.linesBefore = segmentsOf(evidence.witnesses());
        this.linesOpen = segmentsOf(replay.witnesses()) - replay.brokenLines();
    }

    @Override
    public void judge(List<Rerun> setting) {
        setting.forEach(rerun -> judge(rerun.before(), rerun.matrix(), rerun.unsampledCells(), rerun.finding()));
    }

    private void judge(Baseline.Trial before, VisibilityMatrix matrix, List<Integer> unsampledCells, Finding finding) {
        finding.notes()
                .add("the level's cells have changed, so it is judged in world coordinates, by the " + linesOpen
                        + " of " + linesBefore + " lines that are still open");
        // A fault that seals portals also blocks the lines that would show it, and must not pass for want of evidence.
        if (2 * linesOpen < linesBefore) {
            finding.faults().add("most of the baseline's lines are blocked: this is another level, or a broken one");
            return;
        }
        WorldShares shares = gauge.measure(matrix);
        VisibilityMatrix missed = replay.visible().minus(matrix);
        boolean missedNone = before.guarantee() != Guarantee.SAMPLED && before.missedPairs() == 0;
        if (missedNone && missed.pairCount() > 0) {
            finding.faults()
                    .add("visible pairs newly missed: " + missed.pairCount() + "; "
                            + Contradiction.example(missed, replay.witnesses()));
        } else {
            limit("lines of sight missed", before.shares().linesMissed(), shares.linesMissed(), finding);
        }
        limit("pixels wrong", before.shares().pixelsWrong(), shares.pixelsWrong(), finding);
        if (before.guarantee() != Guarantee.SAMPLED) {
            limit("looser; places that see each other", before.shares().placesSeen(), shares.placesSeen(), finding);
        }
        if (before.unsampledCells().isEmpty() && !unsampledCells.isEmpty()) {
            finding.faults().add("cells newly unsampled: " + unsampledCells.size());
        } else {
            limit(
                    "cells unsampled",
                    (double) before.unsampledCells().size() / cellsBefore,
                    (double) unsampledCells.size() / matrix.cellCount(),
                    finding);
        }
    }

    /** The stretches of a broken line all keep its ends, and so count once. */
    private static long segmentsOf(List<Witness> lines) {
        return lines.stream()
                .map(line -> List.of(line.start(), line.end()))
                .distinct()
                .count();
    }

    private void limit(String what, double before, double now, Finding finding) {
        if (now > before + allowed.rebuild()) {
            finding.faults().add(what + ": " + Shares.percent(now) + ", up from " + Shares.percent(before));
        }
    }
}
