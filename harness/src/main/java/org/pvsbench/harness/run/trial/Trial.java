package org.pvsbench.harness.run.trial;

import java.io.Serializable;
import org.pvsbench.harness.run.plugin.Workspace;

/**
 * One method with one seed on one level: all that {@link TrialRunner} needs, in any process.
 *
 * @param id unique in its results folder
 * @param levelHash what the level's hash must be where the trial runs
 */
public record Trial(String id, LevelSource level, String levelHash, MethodSpec method, long seed, Conditions conditions)
        implements Serializable {

    /** How it is run. The count of threads may be {@link #ALL_PROCESSORS} of the machine that runs it. */
    public record Conditions(
            int threads, boolean warmUp, boolean measuresMemory, TrialLimits limits, Workspace workspace)
            implements Serializable {
        public static final int ALL_PROCESSORS = 0;

        public int threadsHere() {
            return threads == ALL_PROCESSORS ? Runtime.getRuntime().availableProcessors() : threads;
        }

        public Conditions within(TrialLimits otherLimits) {
            return new Conditions(threads, warmUp, measuresMemory, otherLimits, workspace);
        }

        public Conditions on(int otherThreads) {
            return new Conditions(otherThreads, warmUp, measuresMemory, limits, workspace);
        }

        /** For work of which only the matrix, and perhaps the time, is wanted. */
        public Conditions withoutMemory(boolean isWarmedUp) {
            return new Conditions(threads, isWarmedUp, false, limits, workspace);
        }
    }

    public Trial under(Conditions others) {
        return new Trial(id, level, levelHash, method, seed, others);
    }
}
