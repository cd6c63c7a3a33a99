package org.pvsbench.harness.run.trial;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Progress;
import org.pvsbench.harness.results.Status;

/** Runs trials within their limits in a child JVM, which stays warm from one to the next until a trial goes wrong. */
public final class ChildJvm implements TrialExecutor {
    /** Ample for the collections of a second run, which take no longer than the run itself after the first few. */
    private static final double MEASURING_SECONDS = 60;

    private @Nullable ChildProcess child;

    @Override
    public void runAll(List<Trial> trials, Listener listener) throws IOException {
        for (Trial trial : trials) {
            listener.finished(trial, run(trial, listener.progressOf(trial)));
        }
    }

    /** A child that dies is replaced once, since the cause may have lain outside the trial. */
    public Outcome run(Trial trial, Progress progress) throws IOException {
        int exitStatus = 0;
        for (int attempt = 0; attempt < 2; attempt++) {
            ChildProcess process = childWith(trial.conditions().limits().heapMegabytes());
            Optional<Outcome> outcome = await(process, trial, progress);
            if (outcome.isEmpty() || outcome.get().status().isFailure()) {
                exitStatus = process.end();
                child = null;
            }
            if (outcome.isPresent()) {
                return outcome.get();
            }
        }
        return Outcome.withoutResult(trial, Status.FAILED, "the trial's JVM ended with status " + exitStatus);
    }

    private ChildProcess childWith(long heapMegabytes) throws IOException {
        if (child == null || child.heapMegabytes() != heapMegabytes) {
            close();
            child = new ChildProcess(heapMegabytes);
        }
        return child;
    }

    /** Nothing, if the child dies. */
    private static Optional<Outcome> await(ChildProcess process, Trial trial, Progress progress) throws IOException {
        double limit = trial.conditions().limits().seconds();
        double deadline = Double.POSITIVE_INFINITY;
        process.send(new Message.Order(trial));
        while (true) {
            Message message = nowSeconds() > deadline
                    ? null
                    : process.receive(deadline - nowSeconds()).orElse(null);
            if (message == null) {
                String reason = "not done within " + Parameter.format(limit) + " s";
                return Optional.of(Outcome.withoutResult(trial, Status.TIMEOUT, reason));
            } else if (message instanceof Message.Began began) {
                deadline = nowSeconds() + allowance(began.phase(), limit);
            } else if (message instanceof Message.Advanced advanced) {
                progress.report(advanced.stage(), advanced.done(), advanced.total());
            } else {
                return message instanceof Message.Finished finished
                        ? Optional.of(finished.outcome())
                        : Optional.empty();
            }
        }
    }

    /** A generator that ignores cancellation finishes the rehearsal that it is in, so that may take a whole limit. */
    private static double allowance(TrialRunner.Phase phase, double limit) {
        return switch (phase) {
            case WARMING_UP -> WarmUp.LONGEST.toSeconds() + limit;
            case SOLVING -> limit;
            case MEASURING_MEMORY -> MEASURING_SECONDS + 2 * limit;
            case DONE -> Double.POSITIVE_INFINITY;
        };
    }

    private static double nowSeconds() {
        return System.nanoTime() / 1e9;
    }

    @Override
    public void close() {
        if (child != null) {
            child.end();
            child = null;
        }
    }
}
