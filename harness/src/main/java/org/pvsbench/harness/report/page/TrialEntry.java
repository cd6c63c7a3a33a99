package org.pvsbench.harness.report.page;

import org.jspecify.annotations.Nullable;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.score.Errors;
import org.pvsbench.harness.score.Verdict;

/**
 * A row of {@code runs.csv}, as far as the page shows it.
 *
 * @param seed as text, since a JavaScript number cannot hold every long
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
        @Nullable Outcome outcome) {
    record Outcome(
            @Nullable Double seconds,
            int unsampledCells,
            Run.Scores scores,
            Errors errors,
            Run.@Nullable Pixels pixels) {}

    static TrialEntry of(Run run, TrialName name) {
        Outcome outcome = run.isOk()
                ? new Outcome(
                        run.requireWork().seconds(),
                        run.requireWork().unsampledCells(),
                        run.requireScores(),
                        Errors.of(run),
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
                Verdict.of(run),
                outcome);
    }
}
