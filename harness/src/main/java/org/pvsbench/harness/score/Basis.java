package org.pvsbench.harness.score;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.io.BadInputException;
import org.pvsbench.matrix.MatrixShape;

/**
 * What the errors on one level rest on: its certificate if every trial was scored against that, and else its reference.
 * The terminal, the figures, the tables and the page all take their errors from here.
 *
 * @param reference the level's reference, as {@code -g} takes it
 * @param pairs the denominator of every share: the pairs proven visible, or the reference's
 */
public record Basis(Kind kind, String reference, MatrixShape shape, long pairs, long undecidedPairs) {

    /** How the basis stands to the truth. */
    public enum Kind {
        /** The truth lies between two proven bounds. */
        CERTIFICATE,
        /** A conservative reference: an extra pair is truly hidden, but a missed one may be hidden too. */
        UPPER_BOUND,
        /** A sampled reference: a missed pair is truly visible, but an extra one may be visible too. */
        LOWER_BOUND,
        /** A reference with no guarantee. */
        NO_BOUND
    }

    /** Refuses rows that were made on another scene or scored against something else, since no share of them is true. */
    public static Basis of(StoredLevel level, List<Run> runs) {
        runs.forEach(run -> requireSame(run, "scene hash", run.levelHash(), level.hash()));
        List<Run> finished = runs.stream().filter(Run::isOk).toList();
        StoredLevel.Bracket bracket = level.bracket();
        if (bracket != null && areProven(finished)) {
            long undecided = bracket.upperPairs() - bracket.lowerPairs();
            for (Run run : finished) {
                Run.Proven proven = Objects.requireNonNull(run.proven());
                requireSame(run, "count of pairs proven visible", proven.witnessedPairs(), bracket.lowerPairs());
            }
            return new Basis(Kind.CERTIFICATE, level.reference(), level.shape(), bracket.lowerPairs(), undecided);
        }
        return ofReference(level, runs);
    }

    /** As if the level had no certificate. */
    public static Basis ofReference(StoredLevel level, List<Run> runs) {
        List<Run> finished = runs.stream().filter(Run::isOk).toList();
        long pairs = finished.isEmpty() ? 0 : finished.get(0).requireScores().referencePairs();
        finished.forEach(run ->
                requireSame(run, "count of reference pairs", run.requireScores().referencePairs(), pairs));
        Kind kind = switch (level.referenceGuarantee()) {
            case CONSERVATIVE -> Kind.UPPER_BOUND;
            case SAMPLED -> Kind.LOWER_BOUND;
            case NONE -> Kind.NO_BOUND;
        };
        return new Basis(kind, level.reference(), level.shape(), pairs, 0);
    }

    /** For a trial that has just ended, while the others of its level are not yet known. */
    public static Errors errorsAlone(Run run) {
        return errors(run, areProven(List.of(run)));
    }

    /** For a trial that is {@code ok}. */
    public Errors errorsOf(Run run) {
        return errors(run, isProven());
    }

    public boolean isProven() {
        return kind == Kind.CERTIFICATE;
    }

    /** Where nothing sees anything, one pair counts as the whole, so that an extra pair does not read as none. */
    public double shareOf(long count) {
        return (double) count / Math.max(1, pairs);
    }

    /** The most that can truly be missed. The undecided pairs that it lacks would then be visible, and add to the whole. */
    public double mostMissedShare(Errors errors) {
        return (double) errors.missed().most()
                / Math.max(1, pairs + errors.missed().undecided());
    }

    /** What every share is a share of, such as {@code an upper bound's 1,000 pairs}. */
    public String denominator() {
        return switch (kind) {
            case CERTIFICATE -> "the " + counted(pairs) + " proven visible";
            case UPPER_BOUND -> "an upper bound's " + counted(pairs);
            case LOWER_BOUND -> "a lower bound's " + counted(pairs);
            case NO_BOUND -> "the reference's " + counted(pairs);
        };
    }

    /** Whole sentences on what the errors show, and what they do not. */
    public String explanation() {
        String against = "Errors are against " + reference;
        return switch (kind) {
            case CERTIFICATE ->
                "Errors are proven: a missed pair has a line of sight, and an extra pair can have none. "
                        + (undecidedPairs == 0
                                ? "No pair is undecided, so they are exact."
                                : "With " + counted(undecidedPairs) + " undecided, a true error is higher by at most "
                                        + Shares.percent(shareOf(undecidedPairs)) + " of the pairs proven visible.");
            case UPPER_BOUND -> against + ", an upper bound: a missed pair may be one that no line of sight joins.";
            case LOWER_BOUND ->
                against + ", a lower bound: an extra pair may be truly visible, and any number more may be missed.";
            case NO_BOUND -> against + ", which is no bound on the truth and may itself err either way.";
        };
    }

    /** A sentence that defines a pair, where it is not simply two cells. */
    public String meaningOfPair() {
        return shape.isSquare() ? "" : "On a mesh, a pair is a view cell and a triangle.";
    }

    private static boolean areProven(List<Run> finished) {
        return finished.stream().allMatch(run -> run.proven() != null);
    }

    private static Errors errors(Run run, boolean proven) {
        return proven
                ? Errors.againstCertificate(Objects.requireNonNull(run.proven()))
                : Errors.againstReference(run.requireScores());
    }

    private static void requireSame(Run run, String what, Object own, Object ofLevel) {
        if (!own.equals(ofLevel)) {
            throw new BadInputException("runs.csv mixes unlike results under the level '" + run.level() + "': the "
                    + what + " of trial " + run.trial() + " is " + own + ", not " + ofLevel
                    + "; keep each run's rows in its own folder, and give report all the folders");
        }
    }

    private static String counted(long count) {
        return String.format(Locale.ROOT, "%,d pair%s", count, count == 1 ? "" : "s");
    }
}
