package org.pvsbench.harness.cli;

import org.pvsbench.generator.Progress;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.run.experiment.Sweep;
import org.pvsbench.harness.score.Basis;
import org.pvsbench.harness.score.Errors;
import org.pvsbench.harness.score.Verdict;

/** Tells the user how a sweep goes: a line for each trial, and progress within a long one. */
final class SweepPrinter implements Sweep.Observer {
    /** A guess at the time left is worth showing only once a sweep has taken this long. */
    private static final double SECONDS_BEFORE_ESTIMATE = 10;

    private final ProgressPrinter printer;
    private final SlowReference slowReference;
    /** The pace is counted from the end of the first trial, which pays for starting everything. */
    private long firstEndNanos;

    private int trialsEnded;

    SweepPrinter(ProgressPrinter printer, SlowReference slowReference) {
        this.printer = printer;
        this.slowReference = slowReference;
    }

    @Override
    public void began(Sweep.Resumption found) {
        int reused = found.kept() + found.rescored();
        if (reused > 0) {
            printer.note("Resuming: " + reused + " of " + found.planned() + " trials are already done"
                    + (found.rescored() > 0 ? "; " + found.rescored() + " of them will be scored again." : "."));
        }
        if (found.outOfDate() > 0) {
            printer.note("Running " + found.outOfDate() + " of " + found.planned()
                    + " trials again, since they failed or their level, settings or code have changed.");
        }
    }

    @Override
    public Progress progressOf(String task, boolean isReference) {
        Progress shown = printer.of(task);
        return isReference ? slowReference.watching(shown) : shown;
    }

    @Override
    public void finished(String title, Run run, int trialsDone, int trialsInAll) {
        if (trialsEnded++ == 0) {
            firstEndNanos = System.nanoTime();
        }
        String line = "[" + trialsDone + "/" + trialsInAll + "] " + run.level() + ", " + title + ", seed " + run.seed()
                + ": " + resultOf(run);
        if (run.status().isFailure()) {
            printer.warn(line);
        } else {
            printer.note(line + timeLeft(trialsDone, trialsInAll));
        }
    }

    private static String resultOf(Run run) {
        if (!run.isOk()) {
            return Verdict.ofUnfinished(run);
        }
        Errors errors = Basis.errorsAlone(run);
        Double seconds = run.requireWork().seconds();
        return (seconds == null ? "" : ScoreTable.seconds(seconds) + " s, ") + ScoreTable.range(errors.missed())
                + " missed, " + ScoreTable.range(errors.extra()) + " extra";
    }

    private String timeLeft(int trialsDone, int trialsInAll) {
        double seconds = (System.nanoTime() - firstEndNanos) / 1e9;
        if (trialsEnded < 2 || seconds < SECONDS_BEFORE_ESTIMATE || trialsDone == trialsInAll) {
            return "";
        }
        return "; about " + ProgressPrinter.inWords(seconds * (trialsInAll - trialsDone) / (trialsEnded - 1)) + " left";
    }
}
