package org.pvsbench.harness.run.experiment;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Progress;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Settings;
import org.pvsbench.harness.results.Status;
import org.pvsbench.harness.results.TrialRecord;
import org.pvsbench.harness.run.plugin.Digest;
import org.pvsbench.harness.run.plugin.OutOfProcess;
import org.pvsbench.harness.run.trial.Trial;
import org.pvsbench.harness.run.trial.TrialMethod;
import org.pvsbench.scene.Scene;

/**
 * A trial with its place in the experiment.
 *
 * @param files those of an external method
 * @param inputs a digest of the level, the settings and the code
 */
public record PlannedTrial(
        Trial trial,
        String label,
        TrialMethod method,
        int repeat,
        boolean isReference,
        List<Path> files,
        String inputs) {
    public String id() {
        return trial.id();
    }

    /** The label, and the settings that the user gave, but for a whole command line. */
    public String title() {
        Map<String, String> given = new LinkedHashMap<>(method.asGiven().given());
        given.keySet()
                .removeIf(key -> method.spec().generator() instanceof OutOfProcess foreign && foreign.takesWords(key));
        given.entrySet().removeIf(setting -> label.contains(setting.getKey() + "=" + setting.getValue()));
        return (label + " " + Settings.join(given)).strip();
    }

    /** Runs the trial again, here and off the clock, for the lines behind its pairs. */
    public Result witnessed(Scene scene, Progress progress) {
        try (Context context = new Context(trial.seed(), trial.conditions().threadsHere(), progress, true)) {
            return method.run(scene, context);
        }
    }

    /** The limits count only where they stopped the trial. */
    String solvedFrom(Status status) {
        return status == Status.TIMEOUT || status == Status.OUT_OF_MEMORY
                ? Digest.of(inputs, trial.conditions().limits())
                : inputs;
    }

    /** A trial that failed is tried again, since the cause often lies outside it: a full disk, say, or an interrupt. */
    boolean isAnsweredBy(TrialRecord saved) {
        Status status = saved.run().status();
        return status != Status.FAILED && saved.solvedFrom().equals(solvedFrom(status));
    }
}
