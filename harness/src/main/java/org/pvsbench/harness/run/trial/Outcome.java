package org.pvsbench.harness.run.trial;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pvsbench.harness.results.Machine;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.Status;
import org.pvsbench.matrix.VisibilityMatrix;

/** How a trial ended, before any scoring. The matrix and the work are present when the status is {@code ok}. */
public record Outcome(
        Status status,
        String reason,
        @Nullable VisibilityMatrix matrix,
        Run.@Nullable Work work,
        List<Integer> unsampledCells,
        int threads,
        Machine machine)
        implements Serializable {

    public static Outcome withoutResult(Trial trial, Status status, String reason) {
        return new Outcome(
                status, reason, null, null, List.of(), trial.conditions().threadsHere(), Machine.current());
    }
}
