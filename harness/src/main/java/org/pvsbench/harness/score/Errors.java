package org.pvsbench.harness.score;

import org.jspecify.annotations.Nullable;
import org.pvsbench.harness.results.Run;

/** A trial's errors, as a {@link Basis} counts them. */
public record Errors(
        Range missed,
        Range extra,
        @Nullable Integer worstCell,
        int worstCellMissedPairs,
        @Nullable Long missedFaces) {

    /** Both ends are included. They differ by the undecided pairs that may yet tell against the trial. */
    public record Range(long least, long most) {

        public static Range of(long certain, long undecided) {
            return new Range(certain, certain + undecided);
        }

        long undecided() {
            return most - least;
        }
    }

    static Errors againstReference(Run.Scores scores) {
        return new Errors(
                Range.of(scores.missedPairs(), 0),
                Range.of(scores.extraPairs(), 0),
                scores.worstCell(),
                scores.worstCellMissedPairs(),
                scores.missedFaces());
    }

    static Errors againstCertificate(Run.Proven proven) {
        return new Errors(
                Range.of(proven.provenMissedPairs(), proven.undecidedMissedPairs()),
                Range.of(proven.provenExtraPairs(), proven.undecidedExtraPairs()),
                proven.provenWorstCell(),
                proven.provenWorstCellMissedPairs(),
                proven.provenMissedFaces());
    }
}
