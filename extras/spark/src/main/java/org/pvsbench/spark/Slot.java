package org.pvsbench.spark;

import java.io.IOException;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.apache.spark.TaskContext;
import org.pvsbench.generator.Progress;
import org.pvsbench.harness.run.trial.ChildJvm;
import org.pvsbench.harness.run.trial.Outcome;
import org.pvsbench.harness.run.trial.Trial;

/**
 * An executor's side of a trial. It runs in a child JVM just as it does locally, so that the limits hold, and so that
 * trials which share an executor share no heap and no CPU clock.
 */
final class Slot {
    /** Kept warm between tasks. They end with the executor. */
    private static final Deque<ChildJvm> IDLE = new ConcurrentLinkedDeque<>();

    private Slot() {}

    static Outcome run(Trial trial) throws IOException {
        Trial.Conditions asked = trial.conditions();
        int threads = asked.threads() == Trial.Conditions.ALL_PROCESSORS
                ? TaskContext.get().cpus()
                : asked.threads();
        ChildJvm child = Objects.requireNonNullElseGet(IDLE.poll(), ChildJvm::new);
        try {
            Outcome outcome = child.run(trial.under(asked.on(threads)), Progress.NONE);
            IDLE.push(child);
            return outcome;
        } catch (IOException | RuntimeException e) {
            child.close();
            throw e;
        }
    }

    /** For local mode, where the driver is the executor. */
    static void closeAll() {
        for (ChildJvm child = IDLE.poll(); child != null; child = IDLE.poll()) {
            child.close();
        }
    }
}
