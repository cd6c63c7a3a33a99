package org.pvsbench.harness.run.trial;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.pvsbench.generator.Context;
import org.pvsbench.scene.Scene;

/**
 * Rehearses a trial off the clock until the JIT compiler has nothing left to do for it. Otherwise the first trial of a
 * method would pay for compiling it, and the order of the trials would move their times.
 */
final class WarmUp {
    private static final Budget FIRST_TIME = new Budget(Duration.ofMillis(200), Duration.ofSeconds(3));
    /** Other numbers or another level can take branches that the compiled code had left out. */
    private static final Budget LATER = new Budget(Duration.ofMillis(30), Duration.ofMillis(400));

    /** The compiler is done when a round gives it work for less than this share of the round's time. */
    private static final double DONE_SHARE = 0.05;

    private static final Duration PAUSE = Duration.ofMillis(40);
    private static final int MOST_PAUSES = 25;
    /** The JVM is at rest when it uses less than this share of a processor during a pause. */
    private static final double REST_SHARE = 0.3;

    static final Duration LONGEST = FIRST_TIME.longest().plus(PAUSE.multipliedBy(MOST_PAUSES));

    private final Set<String> seriesRehearsed = new HashSet<>();

    /** A round repeats the trial for at least {@code round}. */
    private record Budget(Duration round, Duration longest) {}

    void rehearse(TrialMethod method, Scene scene, long seed, int threads) {
        Budget budget = seriesRehearsed.add(method.defaultLabel()) ? FIRST_TIME : LATER;
        try (Context context = new Context(seed, threads)) {
            CompletableFuture.delayedExecutor(budget.longest().toNanos(), TimeUnit.NANOSECONDS, Runnable::run)
                    .execute(context::cancel);
            Runnable rehearsal = () -> {
                context.checkCancelled();
                method.run(scene, context);
            };
            while (compilerShareOfRound(rehearsal, budget.round()) > DONE_SHARE) {
                context.checkCancelled();
            }
        } catch (CancellationException budgetSpent) {
            awaitRest();
        }
    }

    private static double compilerShareOfRound(Runnable rehearsal, Duration atLeast) {
        long compilingBefore = compilingMillis();
        long start = System.nanoTime();
        do {
            rehearsal.run();
        } while (System.nanoTime() - start < atLeast.toNanos());
        double millis = (System.nanoTime() - start) / 1e6;
        awaitRest();
        return (compilingMillis() - compilingBefore) / millis;
    }

    /** Lets the compiler empty its queue. Its time is counted only as each method is finished. */
    private static void awaitRest() {
        for (int pauses = 0; pauses < MOST_PAUSES; pauses++) {
            long before = Stopwatch.processNanos();
            pause();
            if (Stopwatch.processNanos() - before < REST_SHARE * PAUSE.toNanos()) {
                return;
            }
        }
    }

    private static void pause() {
        try {
            Thread.sleep(PAUSE.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static long compilingMillis() {
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        return compiler == null ? 0 : compiler.getTotalCompilationTime();
    }
}
