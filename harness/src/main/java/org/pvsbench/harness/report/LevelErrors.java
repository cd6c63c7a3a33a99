package org.pvsbench.harness.report;

import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.pvsbench.harness.report.figure.Axis;
import org.pvsbench.harness.report.figure.Panel;
import org.pvsbench.harness.report.table.Unit;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.harness.score.Basis;
import org.pvsbench.harness.score.Errors;
import org.pvsbench.harness.score.Ranking;
import org.pvsbench.harness.score.Shares;

/** One level's errors as measures of its settings. */
record LevelErrors(Basis basis, Ranking ranking) {

    static LevelErrors of(StoredLevel level, List<Run> runs) {
        Basis basis = Basis.of(level, runs);
        return new LevelErrors(basis, new Ranking(basis, runs));
    }

    Measure missed() {
        return shares(
                basis.isProven() ? "Proven missed pairs" : "Missed pairs",
                run -> basis.errorsOf(run).missed().least());
    }

    Measure extra() {
        return shares(
                basis.isProven() ? "Proven extra pairs" : "Extra pairs",
                run -> basis.errorsOf(run).extra().least());
    }

    /** If every undecided pair that the setting lacks were visible. */
    Measure mostMissed() {
        return shares("Most missed pairs", run -> basis.errorsOf(run).missed().most());
    }

    Measure mostExtra() {
        return shares("Most extra pairs", run -> basis.errorsOf(run).extra().most());
    }

    /** Missed plus extra, where one number must rank: either alone would crown a matrix of all ones or all zeros. */
    Measure wrong() {
        return ranked(
                "Wrong pairs",
                errors -> errors.missed().least() + errors.extra().least());
    }

    Measure mostWrong() {
        return ranked(
                "Most wrong pairs",
                errors -> errors.missed().most() + errors.extra().most());
    }

    /** What a front weighs besides effort. Both ends of each range count, so that undecided pairs favour nobody. */
    List<Measure> costs() {
        return List.of(
                ranked("Missed pairs", errors -> errors.missed().least()),
                ranked("Most missed pairs", errors -> errors.missed().most()),
                ranked("Extra pairs", errors -> errors.extra().least()),
                ranked("Most extra pairs", errors -> errors.extra().most()));
    }

    /** Whether a setting may stand in a front or a ranking. A median of the trials that survived would flatter it. */
    boolean ranks(Setting setting) {
        return setting.isComplete() && setting.trials().stream().allMatch(ranking::admits);
    }

    /** By how much the first has more wrong pairs than the second; zero if undecided pairs could reverse that. */
    double sureDifference(Setting first, Setting second) {
        double difference = wrong().median(first) - wrong().median(second);
        long doubt = first.finished().stream()
                .flatMapToLong(one -> second.finished().stream().mapToLong(other -> ranking.doubtBetween(one, other)))
                .max()
                .orElse(0);
        // Medians are whole or half pairs, so a quarter of a pair keeps rounding from deciding.
        return Math.abs(difference) > basis.shareOf(doubt) + basis.shareOf(1) / 4 ? difference : 0;
    }

    Optional<Panel.Band> band() {
        double share = basis.shareOf(basis.undecidedPairs());
        return share == 0
                ? Optional.empty()
                : Optional.of(new Panel.Band("undecided pairs, " + Shares.percent(share), share));
    }

    private Measure ranked(String title, ToLongFunction<Errors> pairsOf) {
        return shares(title, run -> pairsOf.applyAsLong(ranking.errorsOf(run)));
    }

    private Measure shares(String title, ToLongFunction<Run> pairsOf) {
        return Measure.ofRuns(
                Axis.logarithmic(title, "share of " + basis.denominator(), Unit.SHARE),
                run -> basis.shareOf(pairsOf.applyAsLong(run)));
    }
}
