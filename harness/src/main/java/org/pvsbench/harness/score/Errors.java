package org.pvsbench.harness.score;

import org.jspecify.annotations.Nullable;
import org.pvsbench.harness.results.Run;

/**
 * A trial's errors by the best evidence there is: the certificate, or else the reference.
 *
 * @param truePairs what the errors are a share of: the witnessed pairs, or the reference's
 */
public record Errors(
        Range missed,
        Range extra,
        @Nullable Integer worstCell,
        int worstCellMissedPairs,
        @Nullable Long missedFaces,
        long truePairs,
        boolean proven) {
    /** Both ends are included. */
    public record Range(long least, long most) {}

    /** For a trial that is {@code ok}. */
    public static Errors of(Run run) {
        Run.Proven proven = run.proven();
        if (proven == null) {
            Run.Scores scores = run.requireScores();
            return new Errors(
                    range(scores.missedPairs(), 0),
                    range(scores.extraPairs(), 0),
                    scores.worstCell(),
                    scores.worstCellMissedPairs(),
                    scores.missedFaces(),
                    scores.referencePairs(),
                    false);
        }
        return new Errors(
                range(proven.provenMissedPairs(), proven.undecidedMissedPairs()),
                range(proven.provenExtraPairs(), proven.undecidedExtraPairs()),
                proven.provenWorstCell(),
                proven.provenWorstCellMissedPairs(),
                proven.provenMissedFaces(),
                proven.witnessedPairs(),
                true);
    }

    public double shareOf(long pairs) {
        return (double) pairs / Math.max(1, truePairs);
    }

    private static Range range(long certain, long undecided) {
        return new Range(certain, certain + undecided);
    }
}
