package org.pvsbench.harness.trial;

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
    static final Duration LONGEST = Duration.ofSeconds(2);

    private static final Budget FIRST_TIME = new Budget(Duration.ofMillis(300), LONGEST);
    /** Other numbers or another level can take branches that the compiled code had left out. */
    private static final Budget LATER = new Budget(Duration.ofMillis(30), Duration.ofMillis(250));
    /** The compiler counts as idle while it works for less than this share of the time. */
    private static final double IDLE_SHARE = 0.05;

    private final Set<String> seriesRehearsed = new HashSet<>();

    /** @param calm how long the compiler must stay idle */
    private record Budget(Duration calm, Duration longest) {}

    void rehearse(Method method, Scene scene, long seed, int threads) {
        Budget budget = seriesRehearsed.add(method.defaultLabel()) ? FIRST_TIME : LATER;
        try (Context context = new Context(seed, threads)) {
            CompletableFuture.delayedExecutor(budget.longest().toNanos(), TimeUnit.NANOSECONDS, Runnable::run)
                    .execute(context::cancel);
            Runnable rehearsal = () -> {
                context.checkCancelled();
                method.run(scene, context);
            };
            while (compilerShareDuring(rehearsal, budget.calm()) > IDLE_SHARE) {
                context.checkCancelled();
            }
        } catch (CancellationException budgetSpent) {
            // A trial that outlasts the budget is long enough for the rest of the compiling not to show.
        }
    }

    private static double compilerShareDuring(Runnable rehearsal, Duration atLeast) {
        long compilingBefore = compilingMillis();
        long start = System.nanoTime();
        do {
            rehearsal.run();
        } while (System.nanoTime() - start < atLeast.toNanos());
        return (compilingMillis() - compilingBefore) * 1e6 / (System.nanoTime() - start);
    }

    private static long compilingMillis() {
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        return compiler == null ? 0 : compiler.getTotalCompilationTime();
    }
}
