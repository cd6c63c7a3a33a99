package org.pvsbench.spark;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.pvsbench.harness.results.Status;
import org.pvsbench.harness.run.trial.Outcome;
import org.pvsbench.harness.run.trial.Trial;
import org.pvsbench.harness.run.trial.TrialExecutor;
import org.pvsbench.io.BadInputException;

/**
 * Gives each trial a Spark job of its own, so that its result is saved the moment it arrives, and a trial that Spark
 * gives up on fails alone. Spark runs the tasks of a lost executor again.
 */
public final class SparkExecutor implements TrialExecutor {
    /** Enough that no slot waits while the driver scores, and few enough that unsaved results cannot pile up. */
    private static final int JOBS_PER_SLOT = 2;
    /** The driver holds the scene and reference of each level in a batch. */
    private static final int MOST_LEVELS_AT_ONCE = 32;

    private final JavaSparkContext spark = new JavaSparkContext(
            new SparkConf().setIfMissing("spark.app.name", "pvsbench").setIfMissing("spark.log.level", "WARN"));
    private final int coresPerTask = spark.getConf().getInt("spark.task.cpus", 1);
    private final ExecutorService waiters = Executors.newCachedThreadPool();

    private record Arrival(Trial trial, Outcome outcome) {}

    @Override
    public void runAll(List<Trial> trials, Listener listener) throws IOException {
        trials.forEach(this::checkThreads);
        CompletionService<Arrival> arrivals = new ExecutorCompletionService<>(waiters);
        Iterator<Trial> waiting = trials.iterator();
        for (int away = 0; away > 0 || waiting.hasNext(); away--) {
            for (; away < JOBS_PER_SLOT * slots() && waiting.hasNext(); away++) {
                Trial trial = waiting.next();
                var unused = arrivals.submit(() -> new Arrival(trial, runJob(trial)));
            }
            Arrival arrival = next(arrivals);
            listener.finished(arrival.trial(), arrival.outcome());
        }
    }

    @Override
    public int levelsAtOnce() {
        return Math.min(slots(), MOST_LEVELS_AT_ONCE);
    }

    @Override
    public void close() {
        waiters.shutdownNow();
        spark.stop();
        Slot.closeAll();
    }

    /** As of now: executors come and go. */
    private int slots() {
        return Math.max(1, spark.defaultParallelism() / coresPerTask);
    }

    /** More threads than the task has cores would take them from other trials, and spoil the times of all. */
    private void checkThreads(Trial trial) {
        int threads = trial.conditions().threads();
        if (threads > coresPerTask) {
            throw new BadInputException("the experiment asks for " + threads + " threads, but Spark gives each task "
                    + coresPerTask + "; add --conf spark.task.cpus=" + threads + " to spark-submit");
        }
    }

    private Outcome runJob(Trial trial) throws IOException {
        try {
            return spark.parallelize(List.of(trial), 1).map(Slot::run).collect().get(0);
        } catch (Exception e) { // Scala throws checked exceptions without declaring them.
            String cause = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
            if (spark.sc().isStopped()) {
                throw new IOException("Spark has stopped, and the same command will resume: " + cause, e);
            }
            return Outcome.withoutResult(trial, Status.FAILED, "Spark gave up: " + cause);
        }
    }

    private static Arrival next(CompletionService<Arrival> arrivals) throws IOException {
        try {
            return arrivals.take().get();
        } catch (ExecutionException e) {
            throw new IOException(
                    String.valueOf(e.getCause() == null ? e : e.getCause().getMessage()), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while trials ran on Spark");
        }
    }
}
