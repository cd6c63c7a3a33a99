package org.pvsbench.harness.experiment;

import java.io.IOException;
import org.pvsbench.harness.results.Layout;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.TrialRecord;
import org.pvsbench.harness.trial.MethodSpec;
import org.pvsbench.harness.trial.Outcome;
import org.pvsbench.matrix.PvsFile;

/** One planned trial on its level, and the way from its outcome to its record and back. */
record Job(PlannedLevel level, PlannedTrial planned) {
    /** Saved before scoring starts, so that a kill during a long certificate does not lose the matrix. */
    TrialRecord unscored(Outcome outcome) {
        return recordOf(outcome, Judge.Marks.NONE, "");
    }

    TrialRecord scored(Outcome outcome, Judge.Marks marks) {
        return recordOf(outcome, marks, level.scoredFrom(planned));
    }

    static Outcome outcomeOf(TrialRecord saved, Layout layout) throws IOException {
        Run run = saved.run();
        return new Outcome(
                run.status(),
                run.reason(),
                run.isOk() ? PvsFile.read(layout.matrix(run.trial()), run.cells()) : null,
                run.work(),
                saved.unsampledCells(),
                run.threads(),
                run.machine());
    }

    private TrialRecord recordOf(Outcome outcome, Judge.Marks marks, String scoredFrom) {
        Run run = new Run(
                level.stored().name(),
                planned.label(),
                planned.method().name(),
                MethodSpec.textOf(planned.method().settings()),
                planned.trial().seed(),
                planned.repeat(),
                outcome.threads(),
                outcome.status(),
                outcome.reason(),
                planned.method().guarantee(),
                level.stored().cells(),
                outcome.work(),
                marks.scores(),
                marks.proven(),
                marks.pixels(),
                marks.walk(),
                planned.isReference(),
                level.stored().hash(),
                outcome.machine(),
                planned.id());
        return new TrialRecord(
                run, outcome.unsampledCells(), marks.worstCamera(), planned.solvedFrom(outcome.status()), scoredFrom);
    }
}
