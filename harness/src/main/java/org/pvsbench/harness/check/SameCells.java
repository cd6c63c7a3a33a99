package org.pvsbench.harness.check;

import java.util.List;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.harness.score.Contradiction;
import org.pvsbench.harness.score.Shares;
import org.pvsbench.matrix.VisibilityMatrix;

/** Compares pair by pair, on a level whose hash is unchanged. What is lost and what is gained are judged apart. */
record SameCells(Evidence evidence, AllowedRegression leeway) implements Comparison {
    @Override
    public void judge(Baseline.Trial before, VisibilityMatrix matrix, List<Integer> unsampledCells, Finding finding) {
        VisibilityMatrix accepted = evidence.matrixOf(before);
        // A sampler's own pairs are visible by its guarantee, unless they are proven hidden.
        VisibilityMatrix right = before.guarantee() == Guarantee.SAMPLED ? evidence.upper() : evidence.lower();
        judgeLost(accepted.minus(matrix), right, finding);
        judgeGained(matrix.minus(accepted), right, before.visiblePairs(), finding);
        List<Integer> newlyUnsampled = unsampledCells.stream()
                .filter(cell -> !before.unsampledCells().contains(cell))
                .toList();
        if (!newlyUnsampled.isEmpty()) {
            finding.faults()
                    .add("cells newly unsampled: " + newlyUnsampled.size() + ", such as cell " + newlyUnsampled.get(0));
        }
    }

    private void judgeLost(VisibilityMatrix lost, VisibilityMatrix right, Finding finding) {
        VisibilityMatrix missed = lost.and(right);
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

    private void judgeGained(VisibilityMatrix gained, VisibilityMatrix right, long pairsBefore, Finding finding) {
        VisibilityMatrix extra = gained.minus(right);
        if (extra.pairCount() > 0) {
            double share = (double) extra.pairCount() / Math.max(1, pairsBefore);
            (share > leeway.looseness() ? finding.faults() : finding.notes())
                    .add("looser; new extra pairs: " + extra.pairCount() + " (" + Shares.percent(share) + ", with "
                            + Shares.percent(leeway.looseness()) + " allowed); now " + Contradiction.firstPair(extra));
        }
        if (gained.pairCount() > extra.pairCount()) {
            finding.notes().add("visible pairs newly found: " + (gained.pairCount() - extra.pairCount()));
        }
    }
}
