package org.pvsbench.harness.run.experiment;

import java.io.IOException;
import org.pvsbench.generator.Settings;
import org.pvsbench.harness.results.Layout;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.TrialRecord;
import org.pvsbench.harness.run.trial.Outcome;
import org.pvsbench.matrix.MatrixFiles;

/** One planned trial on its level, and the way from its outcome to its record and back. */
record Job(PlannedLevel level, PlannedTrial planned) {
    /** Saved before scoring starts, so that a kill during a long certificate does not lose the matrix. */
    TrialRecord unscored(Outcome outcome) {
        return recordOf(outcome, TrialScorer.Measures.NONE, "");
    }

    /** For scores that the level's later trials may yet change, and that a resumed run must not take as they are. */
    TrialRecord provisional(Outcome outcome, TrialScorer.Measures measures) {
        return recordOf(outcome, measures, "");
    }

    TrialRecord scored(Outcome outcome, TrialScorer.Measures measures) {
        return recordOf(outcome, measures, level.scoredFrom(planned));
    }

    static Outcome outcomeOf(TrialRecord saved, Layout layout) throws IOException {
        Run run = saved.run();
        return new Outcome(
                run.status(),
                run.reason(),
                run.isOk() ? MatrixFiles.read(layout.matrix(run.trial())) : null,
                run.work(),
                saved.unsampledCells(),
                run.threads(),
                run.machine());
    }

    private TrialRecord recordOf(Outcome outcome, TrialScorer.Measures measures, String scoredFrom) {
        Run run = new Run(
                level.stored().name(),
                planned.label(),
                planned.method().name(),
                Settings.join(planned.method().settings()),
                planned.trial().seed(),
                planned.repeat(),
                outcome.threads(),
                outcome.status(),
                outcome.reason(),
                planned.method().guarantee(),
                level.stored().cells(),
                outcome.work(),
                measures.counts().scores(),
                measures.counts().proven(),
                measures.counts().viewers(),
                measures.counts().byObjects(),
                measures.counts().byArea(),
                measures.pixels(),
                measures.walk(),
                planned.isReference() && !level.stored().hasPooledReference(),
                level.stored().hash(),
                outcome.machine(),
                planned.id());
        return new TrialRecord(
                run,
                outcome.unsampledCells(),
                measures.worstCamera(),
                planned.solvedFrom(outcome.status()),
                scoredFrom);
    }
}
