package org.pvsbench.harness.report;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.pvsbench.harness.report.figure.Axis;
import org.pvsbench.harness.report.figure.Panel;
import org.pvsbench.harness.report.table.Unit;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.StoredLevel;

/**
 * How one level's errors are counted: those that are proven if it has a certificate, else those against its reference.
 *
 * @param pairs the denominator of every share: the pairs proven visible, or the reference's
 */
record LevelErrors(StoredLevel level, boolean proven, long pairs) {
    static LevelErrors of(StoredLevel level, List<Run> runs) {
        List<Run> finished = runs.stream().filter(Run::isOk).toList();
        StoredLevel.Bracket bracket = level.bracket();
        if (bracket != null && finished.stream().allMatch(run -> run.proven() != null)) {
            return new LevelErrors(level, true, bracket.lowerPairs());
        }
        return new LevelErrors(
                level,
                false,
                finished.isEmpty() ? 0 : finished.get(0).requireScores().referencePairs());
    }

    double missedShare(Run run) {
        return share(missedPairs(run));
    }

    double extraShare(Run run) {
        return share(extraPairs(run));
    }

    Measure missed() {
        return Measure.ofRuns(axis(proven ? "Proven missed pairs" : "Missed pairs"), this::missedShare);
    }

    Measure extra() {
        return Measure.ofRuns(axis(proven ? "Proven extra pairs" : "Extra pairs"), this::extraShare);
    }

    /** Missed plus extra, where one number must rank: either alone would crown a matrix of all ones or all zeros. */
    Measure wrong() {
        return Measure.ofRuns(axis("Wrong pairs"), run -> share(missedPairs(run) + extraPairs(run)));
    }

    /** The most that can truly be missed, if the level has a certificate. */
    Measure mostMissed() {
        return Measure.ofPart(
                axis("Most missed pairs"),
                Run::proven,
                proof -> share(proof.provenMissedPairs() + proof.undecidedMissedPairs()));
    }

    Measure mostExtra() {
        return Measure.ofPart(
                axis("Most extra pairs"),
                Run::proven,
                proof -> share(proof.provenExtraPairs() + proof.undecidedExtraPairs()));
    }

    long undecidedPairs() {
        StoredLevel.Bracket bracket = level.bracket();
        return proven && bracket != null ? bracket.upperPairs() - bracket.lowerPairs() : 0;
    }

    Optional<Panel.Band> band() {
        return undecidedPairs() == 0
                ? Optional.empty()
                : Optional.of(new Panel.Band(
                        "undecided pairs, " + Unit.SHARE.format(share(undecidedPairs())), share(undecidedPairs())));
    }

    /** Sentences on what the errors rest on. */
    String basis() {
        if (proven) {
            return "Errors are proven: a missed pair has a line of sight, and an extra pair can have none. "
                    + (undecidedPairs() == 0
                            ? "No pair is undecided, so they are exact."
                            : "With " + Phrases.count(undecidedPairs(), "pair")
                                    + " undecided, a true error is higher by at most "
                                    + Unit.SHARE.format(share(undecidedPairs())) + " of the pairs proven visible.");
        }
        return "Measured against " + level.reference()
                + switch (level.referenceGuarantee()) {
                    case CONSERVATIVE -> ", an upper bound: a missed pair may be one that no line of sight joins.";
                    case SAMPLED -> ", a lower bound: an extra pair may be truly visible.";
                    case NONE -> ", which may itself err either way.";
                };
    }

    /** The denominator of every share. */
    String denominator() {
        if (proven) {
            return "the " + Phrases.count(pairs, "pair") + " proven visible";
        }
        return switch (level.referenceGuarantee()) {
                    case CONSERVATIVE -> "an upper bound's ";
                    case SAMPLED -> "a lower bound's ";
                    case NONE -> "the reference's ";
                }
                + Phrases.count(pairs, "pair");
    }

    private long missedPairs(Run run) {
        return proven ? proof(run).provenMissedPairs() : run.requireScores().missedPairs();
    }

    private long extraPairs(Run run) {
        return proven ? proof(run).provenExtraPairs() : run.requireScores().extraPairs();
    }

    private Axis axis(String title) {
        return Axis.logarithmic(title, "share of " + denominator(), Unit.SHARE);
    }

    /** Where nothing sees anything, one extra pair counts as the whole. */
    private double share(long count) {
        return (double) count / Math.max(1, pairs);
    }

    private static Run.Proven proof(Run run) {
        return Objects.requireNonNull(run.proven());
    }
}
