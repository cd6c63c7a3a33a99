package org.pvsbench.harness.check;

import java.io.IOException;
import java.util.List;
import org.pvsbench.harness.score.Contradiction;
import org.pvsbench.harness.score.Shares;
import org.pvsbench.matrix.VisibilityMatrix;

/** Compares pair by pair, on a level whose hash is unchanged. Only a sampler's misses are judged by their number. */
record SameCells(Evidence evidence, AllowedRegression allowed, FurtherSeeds further) implements Comparison {
    @Override
    public void judge(List<Rerun> setting) throws IOException {
        boolean isSampler = setting.stream()
                .map(Rerun::before)
                .anyMatch(trial -> SamplerJudge.isSampler(trial.guarantee(), trial.missedPairs(), trial.extraPairs()));
        if (isSampler) {
            new SamplerJudge(evidence, allowed.samplerLoss(), further).judge(setting);
        }
        for (Rerun rerun : setting) {
            VisibilityMatrix accepted = evidence.matrixOf(rerun.before());
            VisibilityMatrix gained = rerun.matrix().minus(accepted);
            if (isSampler) {
                judgeExtra(gained.minus(evidence.upper()), rerun);
            } else {
                judgeLost(accepted.minus(rerun.matrix()), rerun.finding());
                judgeExtra(gained.minus(evidence.lower()), rerun);
                noteFound(gained.and(evidence.lower()), rerun.finding());
                judgeUnsampled(rerun.before(), rerun.unsampledCells(), rerun.finding());
            }
        }
    }

    private static void judgeUnsampled(Baseline.Trial before, List<Integer> unsampledCells, Finding finding) {
        List<Integer> newlyUnsampled = unsampledCells.stream()
                .filter(cell -> !before.unsampledCells().contains(cell))
                .toList();
        if (!newlyUnsampled.isEmpty()) {
            finding.faults()
                    .add("cells newly unsampled: " + newlyUnsampled.size() + ", such as cell " + newlyUnsampled.get(0));
        }
    }

    private void judgeLost(VisibilityMatrix lost, Finding finding) {
        VisibilityMatrix missed = lost.and(evidence.lower());
        if (missed.pairCount() > 0) {
            finding.faults()
                    .add("visible pairs newly missed: " + missed.pairCount() + "; "
                            + Contradiction.example(missed, evidence.witnesses()));
        }
        long hidden = lost.minus(evidence.upper()).pairCount();
        long undecided = lost.pairCount() - missed.pairCount() - hidden;
        if (hidden + undecided > 0) {
            finding.notes().add("tighter; pairs dropped: " + hidden + " proven hidden, " + undecided + " undecided");
        }
    }

    private void judgeExtra(VisibilityMatrix extra, Rerun rerun) {
        Finding finding = rerun.finding();
        if (extra.pairCount() > 0) {
            double share =
                    (double) extra.pairCount() / Math.max(1, rerun.before().visiblePairs());
            (share > allowed.looseness() ? finding.faults() : finding.notes())
                    .add("looser; new extra pairs: " + extra.pairCount() + " (" + Shares.percent(share) + ", with "
                            + Shares.percent(allowed.looseness()) + " allowed); now " + Contradiction.firstPair(extra));
        }
    }

    private static void noteFound(VisibilityMatrix found, Finding finding) {
        if (found.pairCount() > 0) {
            finding.notes().add("visible pairs newly found: " + found.pairCount());
        }
    }
}
