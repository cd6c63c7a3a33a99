package org.pvsbench.harness.run.trial;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** Wall-clock and CPU time since it was made. */
final class Stopwatch {
    /** Systems count a process's user and kernel time in ticks of 10 ms, so their sum can be two ticks out. */
    private static final long PROCESS_CLOCK_ERROR_NANOS = 20_000_000;

    private final long processNanosAtStart = processNanos();
    private final Map<Long, Long> threadNanosAtStart = threadNanos();
    private final long startNanos = System.nanoTime();

    double seconds() {
        return (System.nanoTime() - startNanos) / 1e9;
    }

    /**
     * The threads' own clocks are fine enough for a short trial, but leave out the garbage collector and native
     * threads. So the process's clock is taken whenever it shows clearly more.
     */
    double cpuSeconds() {
        long ofThreads = threadNanos().entrySet().stream()
                .mapToLong(
                        thread -> Math.max(0, thread.getValue() - threadNanosAtStart.getOrDefault(thread.getKey(), 0L)))
                .sum();
        long ofProcess = processNanos() - processNanosAtStart;
        return (ofProcess > ofThreads + PROCESS_CLOCK_ERROR_NANOS ? ofProcess : ofThreads) / 1e9;
    }

    static long processNanos() {
        return ProcessHandle.current()
                .info()
                .totalCpuDuration()
                .map(Duration::toNanos)
                .orElse(0L);
    }

    private static Map<Long, Long> threadNanos() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        Map<Long, Long> nanos = new HashMap<>();
        for (long thread : threads.getAllThreadIds()) {
            nanos.put(thread, threads.getThreadCpuTime(thread));
        }
        return nanos;
    }
}
