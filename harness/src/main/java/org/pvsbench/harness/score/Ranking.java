package org.pvsbench.harness.score;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.harness.results.Run;

/**
 * How far the trials of one level can be ranked by their errors, given what those rest on.
 *
 * <ul>
 *   <li>With a certificate all can, as far as the undecided pairs could not reverse the order.
 *   <li>Against a lower bound, finding more than the reference is a merit in a sampler and says nothing of any other
 *       method. So only samplers are ranked, by the pairs that they find, and none can be called near the truth.
 *   <li>Against any other reference, trials are ranked by their distance from it. The reference has none, whatever its
 *       quality, so it is left out.
 * </ul>
 */
public final class Ranking {
    private final Basis basis;
    private final List<Run> finished;
    private final Set<String> referenceSpecs;

    /** The most pairs that any one sampler has found beyond the reference. */
    private final long mostBeyond;

    public Ranking(Basis basis, List<Run> runs) {
        this.basis = basis;
        finished = runs.stream().filter(Run::isOk).toList();
        referenceSpecs = Stream.concat(
                        Stream.of(basis.reference()),
                        runs.stream().filter(Run::isReference).map(Run::spec))
                .collect(Collectors.toSet());
        mostBeyond = finished.stream()
                .filter(run -> run.guarantee() == Guarantee.SAMPLED)
                .mapToLong(run -> run.requireScores().extraPairs())
                .max()
                .orElse(0);
    }

    public boolean admits(Run run) {
        return switch (basis.kind()) {
            case CERTIFICATE -> true;
            case LOWER_BOUND -> run.guarantee() == Guarantee.SAMPLED;
            case UPPER_BOUND, NO_BOUND -> !referenceSpecs.contains(run.spec());
        };
    }

    /** The errors that count in a ranking. A sampler is charged with all that it is known to lack, and with no more. */
    public Errors errorsOf(Run run) {
        Errors errors = basis.errorsOf(run);
        if (basis.kind() != Basis.Kind.LOWER_BOUND || !admits(run)) {
            return errors;
        }
        long lacking = errors.missed().least() + mostBeyond - errors.extra().least();
        return new Errors(new Errors.Range(lacking, lacking), new Errors.Range(0, 0), null, 0, null);
    }

    /** Whether a trial can be said to be within some share of what it is measured against. */
    public boolean boundsErrors() {
        return basis.kind() != Basis.Kind.LOWER_BOUND;
    }

    /**
     * The most by which undecided pairs could move the difference between two trials' wrong pairs. A pair that both
     * keep, or both lack, moves it not at all.
     */
    public long doubtBetween(Run one, Run other) {
        Errors first = basis.errorsOf(one);
        Errors second = basis.errorsOf(other);
        return Math.min(
                first.missed().undecided() + second.missed().undecided(),
                first.extra().undecided() + second.extra().undecided());
    }

    /** A sentence on who is left out of rankings, if anyone is. */
    public String caveat() {
        return switch (basis.kind()) {
            case CERTIFICATE -> "";
            case LOWER_BOUND -> "Against a lower bound only samplers are ranked, by the pairs that they find.";
            case UPPER_BOUND, NO_BOUND -> "The reference matches itself, so it enters no ranking.";
        };
    }

    /** Why no trial can be called the fastest within a share, if none can. */
    public Optional<String> whyNoneIsFastest() {
        if (!boundsErrors()) {
            return Optional.of(
                    "No trial is ranked by its accuracy, since a lower bound cannot show how much one misses.");
        }
        return timed().map(run -> run.machine().kind()).distinct().count() > 1
                ? Optional.of("No trial is ranked by its speed, since they ran on unlike machines.")
                : Optional.empty();
    }

    /** The quickest trial whose misses and whose extras are each within a share, however the undecided pairs fall. */
    public Optional<Run> fastestWithin(double share) {
        return whyNoneIsFastest().isPresent()
                ? Optional.empty()
                : timed().filter(this::admits)
                        .filter(run -> {
                            Errors errors = basis.errorsOf(run);
                            return Math.max(
                                            basis.mostMissedShare(errors),
                                            basis.shareOf(errors.extra().most()))
                                    <= share;
                        })
                        .min(Comparator.comparing(
                                run -> Objects.requireNonNull(run.requireWork().seconds())));
    }

    /** What {@link #fastestWithin} has shown, as a heading. */
    public String titleOfFastest(double share) {
        return "Fastest with misses and extras each within " + Shares.percent(share)
                + (basis.isProven() ? "" : " of the reference, itself aside");
    }

    private Stream<Run> timed() {
        return finished.stream().filter(run -> run.requireWork().seconds() != null);
    }
}
