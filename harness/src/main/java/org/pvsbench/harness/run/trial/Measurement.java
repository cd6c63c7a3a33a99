package org.pvsbench.harness.run.trial;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Result;

/**
 * One run of a method in this JVM, with what it cost.
 *
 * <p>Finding the peak of memory takes forced collections, which would spoil the time of a short run. So the timed run is
 * left alone for its first seconds, and those are run once more, off the clock, for their memory. Later collections are
 * rare, and their pauses are taken off the clock.
 */
record Measurement(
        Result result,
        double seconds,
        double cpuSeconds,
        @Nullable Long peakBytes) {
    static final Duration UNWATCHED = Duration.ofSeconds(3);

    private static final int PATIENCE_ON_THE_CLOCK = 20;
    private static final int PATIENCE_OFF_THE_CLOCK = 2;

    static Measurement ofTime(Function<Context, Result> method, Context context) {
        Stopwatch stopwatch = new Stopwatch();
        Result result = method.apply(context);
        return new Measurement(result, stopwatch.seconds(), stopwatch.cpuSeconds(), null);
    }

    /** @param timed is told when the clock has stopped */
    static Measurement ofTimeAndMemory(
            Function<Context, Result> method, Context context, Duration unwatched, Runnable timed) {
        HeapWatch watch = new HeapWatch(unwatched, PATIENCE_ON_THE_CLOCK);
        Measurement run;

        try (watch) {
            run = ofTime(method, context);
        }
        timed.run();
        long peak = watch.peakBytes(run.result());
        return new Measurement(
                run.result(),
                run.seconds() - watch.pauseSeconds(),
                Math.max(0, run.cpuSeconds() - watch.cpuSeconds()),
                watch.mayHaveMissedPeak() ? peakWithStart(peak, method, context, unwatched) : Long.valueOf(peak));
    }

    /** Null if the heap cannot hold the second run beside the first one's result. */
    private static @Nullable Long peakWithStart(
            long laterPeak, Function<Context, Result> method, Context timed, Duration unwatched) {
        try (Context context = new Context(timed.seed(), timed.threads())) {
            HeapWatch watch = new HeapWatch(Duration.ZERO, PATIENCE_OFF_THE_CLOCK);
            Object made = context;
            try (watch) {
                cancelAfter(unwatched.toNanos() * 5 / 4, 0, context, watch);
                made = method.apply(context);
            } catch (CancellationException pastTheStart) {
                // The rest was watched in the timed run.
            }
            return Math.max(laterPeak, watch.peakBytes(made));
        } catch (OutOfMemoryError e) {
            return null;
        }
    }

    /** Pauses do not count, so the end is put off by those that have come about since it was set. */
    private static void cancelAfter(long nanos, double pausesAllowedFor, Context context, HeapWatch watch) {
        CompletableFuture.delayedExecutor(nanos, TimeUnit.NANOSECONDS, Runnable::run)
                .execute(() -> {
                    double pauses = watch.pauseSeconds();
                    if (pauses > pausesAllowedFor) {
                        cancelAfter((long) (1e9 * (pauses - pausesAllowedFor)), pauses, context, watch);
                    } else {
                        context.cancel();
                    }
                });
    }
}
