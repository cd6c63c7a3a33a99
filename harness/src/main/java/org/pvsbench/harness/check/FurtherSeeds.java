package org.pvsbench.harness.check;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.pvsbench.generator.Progress;
import org.pvsbench.harness.run.experiment.PlannedLevel;
import org.pvsbench.harness.run.experiment.PlannedTrial;
import org.pvsbench.harness.run.trial.ChildJvm;
import org.pvsbench.harness.run.trial.Outcome;
import org.pvsbench.harness.run.trial.Trial;
import org.pvsbench.io.BadInputException;
import org.pvsbench.matrix.VisibilityMatrix;

/**
 * Runs a trial of the experiment again under a seed of the gate's own. An experiment's few seeds can seldom tell a
 * sampler's loss from chance.
 *
 * @param most the limit on the seeds of one setting, its own included
 */
public record FurtherSeeds(int most, Solver solver) {
    /** Throws {@link org.pvsbench.io.BadInputException} if the trial gives no matrix. */
    @FunctionalInterface
    public interface Solver {
        VisibilityMatrix solve(String trial, long seed) throws IOException;
    }

    /** In the executor that runs the experiment, and within its limits. */
    public static FurtherSeeds of(int most, List<PlannedLevel> levels, ChildJvm executor) {
        Map<String, Trial> trials = levels.stream()
                .flatMap(level -> level.trials().stream())
                .collect(Collectors.toMap(PlannedTrial::id, PlannedTrial::trial, (first, later) -> first));
        return new FurtherSeeds(most, (id, seed) -> {
            Trial own = Objects.requireNonNull(trials.get(id));
            Outcome outcome = executor.run(
                    new Trial(
                            id,
                            own.level(),
                            own.levelHash(),
                            own.method(),
                            seed,
                            own.conditions().withoutMemory(false)),
                    Progress.NONE);
            if (outcome.matrix() == null) {
                throw new BadInputException(
                        own.method() + " gave no result under the further seed " + seed + ": " + outcome.reason());
            }
            return outcome.matrix();
        });
    }
}
