package org.pvsbench.harness.cli;

import org.pvsbench.generator.Context;
import org.pvsbench.generator.Progress;
import org.pvsbench.io.BadInputException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options of every command that computes: threads, seed and progress. */
final class RunOptions {
    static final long DEFAULT_SEED = 1;
    private static final int MOST_THREADS = 4096;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--threads", paramLabel = "N", description = "Threads to use (default: all processors).")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--seed", paramLabel = "N", description = "Seed of all random choices (default: 1).")
    private long seed = DEFAULT_SEED;

    @Option(
            names = {"-q", "--quiet"},
            description = "Show no progress.")
    private boolean quiet;

    int threads() {
        if (threads < 1 || threads > MOST_THREADS) {
            throw new BadInputException("--threads must be from 1 to " + MOST_THREADS + ", not " + threads);
        }
        return threads;
    }

    long seed() {
        return seed;
    }

    /** Whether the user typed an option, such as {@code --seed}, that a file could also set. */
    boolean isGiven(String option) {
        return command.commandLine().getParseResult().hasMatchedOption(option);
    }

    /** Shows progress and time left on standard error, once work has taken a moment. */
    ProgressPrinter progress() {
        return new ProgressPrinter(command.commandLine().getErr(), !quiet);
    }

    /** A context with these options. */
    Context context() {
        return context(progress(), false);
    }

    Context context(Progress progress, boolean wantsWitnesses) {
        return new Context(seed, threads(), progress, wantsWitnesses);
    }
}
