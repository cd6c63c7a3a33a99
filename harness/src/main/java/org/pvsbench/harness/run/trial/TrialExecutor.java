package org.pvsbench.harness.run.trial;

import java.io.IOException;
import java.util.List;
import org.pvsbench.generator.Progress;

/** A place where trials run: this JVM, a child JVM or a cluster. */
public interface TrialExecutor extends AutoCloseable {
    /** Hears of each trial, on the thread that called {@link #runAll}. */
    interface Listener {
        Progress progressOf(Trial trial);

        void finished(Trial trial, Outcome outcome) throws IOException;
    }

    /** Runs each trial once, in any order. */
    void runAll(List<Trial> trials, Listener listener) throws IOException;

    /** How many levels it takes to keep this executor busy. */
    default int levelsAtOnce() {
        return 1;
    }

    @Override
    default void close() {}
}
