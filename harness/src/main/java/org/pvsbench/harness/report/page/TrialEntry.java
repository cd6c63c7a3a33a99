package org.pvsbench.harness.report.page;

import org.jspecify.annotations.Nullable;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.score.Basis;
import org.pvsbench.harness.score.Errors;
import org.pvsbench.harness.score.Verdict;

/**
 * A row of {@code runs.csv}, as far as the page shows it.
 *
 * @param seed as text, since a JavaScript number cannot hold every long
 * @param tone the class that colours the verdict
 */
record TrialEntry(
        String id,
        String series,
        String setting,
        String spec,
        String seed,
        int repeat,
        boolean reference,
        boolean failed,
        String verdict,
        String verdictAgainstReference,
        String tone,
        @Nullable Outcome outcome) {
    record Outcome(
            @Nullable Double seconds,
            int unsampledCells,
            Run.Scores scores,
            Errors errors,
            Run.@Nullable Pixels pixels) {}

    static TrialEntry of(Run run, Basis basis, Basis reference, TrialName name) {
        Outcome outcome = run.isOk()
                ? new Outcome(
                        run.requireWork().seconds(),
                        run.requireWork().unsampledCells(),
                        run.requireScores(),
                        basis.errorsOf(run),
                        run.pixels())
                : null;
        return new TrialEntry(
                run.trial(),
                name.series(),
                name.setting(),
                run.spec(),
                Long.toString(run.seed()),
                run.repeat(),
                run.isReference(),
                run.status().isFailure(),
                Verdict.of(run, basis),
                Verdict.of(run, reference),
                toneOf(run, basis),
                outcome);
    }

    /** Having all of a reference that is no upper bound proves nothing, and must not look like a pass. */
    private static String toneOf(Run run, Basis basis) {
        if (!run.isOk()) {
            return run.status().isFailure() ? "missed" : "skipped";
        }
        Errors errors = basis.errorsOf(run);
        if (errors.missed().least() > 0) {
            return "missed";
        }
        if (errors.missed().most() > 0 || !(basis.isProven() || basis.kind() == Basis.Kind.UPPER_BOUND)) {
            return "undecided";
        }
        return errors.extra().least() > 0 ? "extra" : "agreed";
    }
}
