package org.pvsbench.harness.run.trial;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import java.lang.ref.Reference;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/**
 * Finds the most heap that a piece of work holds at once, beyond what was held before it. Heap in use says little, since
 * it is mostly garbage, so a second thread forces a collection and reads what is left. It does so only when enough has
 * been allocated to make a new peak: at once while the heap grows, and seldom while it does not.
 */
final class HeapWatch implements AutoCloseable {
    /** A peak is looked for only if it could pass the last by this share, and by {@link #RESOLUTION_BYTES}. */
    private static final double RESOLUTION = 0.05;

    private static final long RESOLUTION_BYTES = 1 << 18;

    /** Beyond this much time in collections, even work that is building up gets as long as each of them took. */
    private static final long ALLOWANCE_NANOS = Duration.ofSeconds(3).toNanos();

    private static final long LOOK_NANOS = 500_000;
    private static final int LOOKS_PER_RUN = 1000;

    private static final com.sun.management.ThreadMXBean THREADS =
            (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();

    private final Thread watcher = new Thread(this::watch, "pvsbench-heap-watch");
    private final Map<Long, Long> allocatedByThread = new HashMap<>();
    private final long baselineBytes = collect();
    private final long allocatedAtStart = allocated();
    private final long unseenThreadsAtStart = unseenThreads();
    private final long startNanos = System.nanoTime();
    private final Duration delay;
    private final int patience;

    private long peakBytes;
    private long liveBytes;
    private long allocatedAtCollection = allocatedAtStart;
    private long allocatedUnwatched = -1;

    private final AtomicLong pauseNanos = new AtomicLong();
    private long cpuNanos;
    private volatile boolean isStopped;

    /**
     * Begins with a collection, to learn what is held already.
     *
     * @param delay for how long the work is left wholly alone
     * @param patience after a collection that found mostly garbage, the work gets this many times as long
     */
    HeapWatch(Duration delay, int patience) {
        this.delay = delay;
        this.patience = patience;
        watcher.setDaemon(true);
        watcher.start();
    }

    /** For how long the forced collections have stopped the work. */
    double pauseSeconds() {
        return pauseNanos.get() / 1e9;
    }

    /** What they have cost. Call it once the watch is closed. */
    double cpuSeconds() {
        return cpuNanos / 1e9;
    }

    /** Call it once the watch is closed, with what the work has made still held. Work that ended unwatched may give 0. */
    long peakBytes(Object made) {
        long allocated = allocated() - allocatedAtStart;
        try {
            if (allocated < RESOLUTION_BYTES) {
                peakBytes = allocated;
            } else if (delay.isZero() || allocatedUnwatched >= 0) {

                peakBytes = Math.max(peakBytes, collect() - baselineBytes);
            }
            return peakBytes;
        } finally {
            Reference.reachabilityFence(made);
        }
    }

    /** Whether more than the peak could have been held while the work was left alone. */
    boolean mayHaveMissedPeak() {
        long unwatched = allocatedUnwatched < 0 ? allocated() - allocatedAtStart : allocatedUnwatched;
        // The watcher is the one thread that is rightly unseen.
        return !delay.isZero() && (couldPassPeak(unwatched) || unseenThreads() > unseenThreadsAtStart + 1);
    }

    /** Threads that began and ended between two looks have taken their counts with them. */
    private long unseenThreads() {
        return THREADS.getTotalStartedThreadCount() - allocatedByThread.size();
    }

    private void watch() {
        long due = startNanos + delay.toNanos();
        while (!isStopped) {
            long now = System.nanoTime();
            if (now - due >= 0) {
                long allocated = allocated();
                if (allocatedUnwatched < 0 && !delay.isZero()) {
                    // Work that allocates nothing after its start need not be stopped at all.
                    allocatedUnwatched = allocated - allocatedAtStart;
                    allocatedAtCollection = allocated;
                }
                if (couldPassPeak(liveBytes + allocated - allocatedAtCollection)) {
                    due = sample() + System.nanoTime();
                }
            }
            LockSupport.parkNanos(Math.max(due - System.nanoTime(), LOOK_NANOS + (now - startNanos) / LOOKS_PER_RUN));
        }
    }

    private boolean couldPassPeak(long bytes) {
        return bytes > (1 + RESOLUTION) * peakBytes + RESOLUTION_BYTES;
    }

    /** Returns the nanoseconds to leave the work alone for. */
    private long sample() {
        long fresh = allocated() - allocatedAtCollection;
        long cpuBefore = Stopwatch.processNanos();
        long collectingBefore = collectingNanos();
        long live = collect() - baselineBytes;
        long pause = collectingNanos() - collectingBefore;
        long paused = pauseNanos.addAndGet(pause);
        cpuNanos += Stopwatch.processNanos() - cpuBefore;
        boolean isBuildingUp = couldPassPeak(live) || live - liveBytes >= fresh / 2;

        allocatedAtCollection += fresh;
        liveBytes = live;
        peakBytes = Math.max(peakBytes, live);
        if (isBuildingUp) {
            return paused < ALLOWANCE_NANOS ? 0 : pause;
        }
        return patience * pause;
    }

    /** By all threads but the watcher, those that have ended too. */
    private long allocated() {
        long[] threads = THREADS.getAllThreadIds();
        long[] bytes = THREADS.getThreadAllocatedBytes(threads);
        for (int each = 0; each < threads.length; each++) {
            allocatedByThread.merge(threads[each], bytes[each], Math::max);
        }
        allocatedByThread.remove(watcher.getId());
        return allocatedByThread.values().stream().mapToLong(Long::longValue).sum();
    }

    /** Returns the bytes that were left at the end of the collection, since the work goes on allocating after it. */
    private static long collect() {
        System.gc();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .map(MemoryPoolMXBean::getCollectionUsage)
                .filter(Objects::nonNull)
                .mapToLong(MemoryUsage::getUsed)
                .sum();
    }

    private static long collectingNanos() {
        return TimeUnit.MILLISECONDS.toNanos(ManagementFactory.getGarbageCollectorMXBeans().stream()
                .mapToLong(GarbageCollectorMXBean::getCollectionTime)
                .sum());
    }

    @Override
    public void close() {
        isStopped = true;
        LockSupport.unpark(watcher);
        try {
            watcher.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
