package org.pvsbench.generator;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one run of a generator gets from its caller: the seed, parallel loops, progress and cancellation. */
public final class Context implements AutoCloseable {
    private final long seed;
    private final int threads;
    private final Progress progress;
    private final boolean wantsWitnesses;
    private final @Nullable Context parent;
    private final ExecutorService pool = Executors.newCachedThreadPool(Context::daemon);
    private volatile Stage stage = new Stage("working", 0, done -> done, new AtomicLong());
    private volatile boolean cancelled;

    private record Stage(String name, long total, LongUnaryOperator workOfItems, AtomicLong done) {}

    public Context(long seed, int threads) {
        this(seed, threads, Progress.NONE, false);
    }

    public Context(long seed, int threads, Progress progress, boolean wantsWitnesses) {
        this(seed, threads, progress, wantsWitnesses, null);
    }

    private Context(long seed, int threads, Progress progress, boolean wantsWitnesses, @Nullable Context parent) {
        this.parent = parent;
        if (threads < 1) {
            throw new IllegalArgumentException("threads must be 1 or more, not " + threads);
        }
        this.seed = seed;
        this.threads = threads;
        this.progress = progress;
        this.wantsWitnesses = wantsWitnesses;
    }

    /** A like context for a part of the work that may be given up alone. Cancelling this one cancels it too. */
    public Context child() {
        return new Context(seed, threads, progress, wantsWitnesses, this);
    }

    /** A {@link #child} with this many threads that reports no progress, for loops inside one item of a stage. */
    public Context inner(int innerThreads) {
        return new Context(seed, innerThreads, Progress.NONE, wantsWitnesses, this);
    }

    public long seed() {
        return seed;
    }

    public int threads() {
        return threads;
    }

    /** Whether a sampler should keep a line for each pair that it finds. It must not change the matrix. */
    public boolean wantsWitnesses() {
        return wantsWitnesses;
    }

    /** The random numbers of one work item, such as a cell: the same whichever thread takes it. */
    public SplittableRandom random(long item) {
        long mixedSeed = new SplittableRandom(seed).nextLong();
        return new SplittableRandom(new SplittableRandom(mixedSeed ^ item).nextLong());
    }

    /** Begins a stage of {@code total} items. The loops that follow count towards it. */
    public void beginStage(String name, long total) {
        beginStage(name, total, done -> done);
    }

    /**
     * The same for items of unequal cost, so that the estimate of the time left holds.
     *
     * @param workOfItems the work in the first so many items, in any unit: 0 for none, and rising
     */
    public void beginStage(String name, long items, LongUnaryOperator workOfItems) {
        long total = workOfItems.applyAsLong(items);
        stage = new Stage(name, total, workOfItems, new AtomicLong());
        progress.report(name, 0, total);
    }

    /** Runs the items from 0 to {@code count - 1} in parallel. */
    public void forEach(int count, IntConsumer action) {
        forEach(count, workers(() -> action), IntConsumer::accept);
    }

    /** Works out the items in parallel, and lists them in order. */
    public <T> List<T> map(int count, IntFunction<T> valueOfItem) {
        AtomicReferenceArray<T> values = new AtomicReferenceArray<>(count);
        forEach(count, item -> values.set(item, valueOfItem.apply(item)));
        return IntStream.range(0, count).mapToObj(values::get).toList();
    }

    /** One worker for each thread, to hold its scratch space and counters. */
    public <W> List<W> workers(Supplier<W> newWorker) {
        return Stream.generate(newWorker).limit(threads).toList();
    }

    /**
     * Runs the items in parallel, with each of the {@link #workers} on one thread. Items are begun in order, and the
     * first failure is rethrown.
     */
    public <W> void forEach(int count, List<W> workers, ObjIntConsumer<W> action) {
        AtomicLong next = new AtomicLong();
        AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        List<CompletableFuture<?>> others = new ArrayList<>();
        for (W worker : workers.subList(1, Math.max(1, Math.min(count, workers.size())))) {
            others.add(CompletableFuture.runAsync(() -> drain(count, next, worker, action, failure), pool));
        }
        drain(count, next, workers.get(0), action, failure);
        others.forEach(CompletableFuture::join);
        if (failure.get() instanceof Error error) {
            throw error;
        }
        if (failure.get() instanceof RuntimeException exception) {
            throw exception;
        }
    }

    private <W> void drain(
            int count,
            AtomicLong next,
            W worker,
            ObjIntConsumer<W> action,
            AtomicReference<@Nullable Throwable> failure) {
        Stage current = stage;
        try {
            for (long item = next.getAndIncrement(); item < count; item = next.getAndIncrement()) {
                checkCancelled();
                action.accept(worker, (int) item);
                long work = current.workOfItems().applyAsLong(current.done().incrementAndGet());
                progress.report(current.name(), work, current.total());
            }
        } catch (RuntimeException | Error e) {
            failure.compareAndSet(null, e);
            next.set(count);
        }
    }

    /** Makes the run end with a {@link CancellationException}. Any thread may call it. */
    public void cancel() {
        cancelled = true;
    }

    /** Loops check between items; an item that can take long should also call this. */
    public void checkCancelled() {
        if (cancelled) {
            throw new CancellationException("the run was cancelled");
        }
        if (parent != null) {
            parent.checkCancelled();
        }
    }

    @Override
    public void close() {
        pool.shutdown();
    }

    private static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "pvsbench-worker");
        thread.setDaemon(true);
        return thread;
    }
}
