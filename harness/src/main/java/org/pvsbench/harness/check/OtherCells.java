package org.pvsbench.harness.check;

import java.util.List;
import org.pvsbench.certify.Replay;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.harness.score.Contradiction;
import org.pvsbench.harness.score.Verdict;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;

/**
 * Compares by the baseline's lines and cameras, on a level that was compiled again. A sampler's points move with the
 * cells, so which pairs it misses is chance, and only their share can be held to the baseline.
 */
final class OtherCells implements Comparison {
    private final int cellsBefore;
    private final Leeway leeway;
    private final Replay replay;
    private final WorldGauge gauge;
    private final boolean hasEvidence;

    OtherCells(Evidence evidence, Scene scene, Leeway leeway, Context context) {
        this.cellsBefore = evidence.lower().cellCount();
        this.leeway = leeway;
        this.replay = Replay.of(evidence.witnesses(), scene.graph(), context);
        this.gauge = new WorldGauge(scene, replay.witnesses(), evidence.cameras(), context);
        this.hasEvidence = evidence.witnesses().isEmpty() || !replay.witnesses().isEmpty();
    }

    @Override
    public void judge(Baseline.Trial before, VisibilityMatrix matrix, List<Integer> unsampledCells, Finding finding) {
        finding.notes().add("the level's cells have changed, so it is judged in world coordinates");
        if (!hasEvidence) {
            finding.faults().add("none of the baseline's lines passes a portal of this level, so it cannot be judged");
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

    private void limit(String what, double before, double now, Finding finding) {
        if (now > before + leeway.rebuild()) {
            finding.faults().add(what + ": " + Verdict.percent(now) + ", up from " + Verdict.percent(before));
        }
    }
}
