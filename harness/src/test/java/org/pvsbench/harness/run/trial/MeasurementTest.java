package org.pvsbench.harness.run.trial;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Generator;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.generator.Progress;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Settings;
import org.pvsbench.generator.Spec;
import org.pvsbench.harness.run.plugin.Workspace;
import org.pvsbench.level.Levels;
import org.pvsbench.level.ReadOptions;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;

/** Each bound holds however busy the machine is: it is the method's own account of itself, or a clock read around it. */
class MeasurementTest {
    private static final Result ANSWER = Result.of(VisibilityMatrix.allVisible(1));
    private static final int CHUNK = 100_000;

    private static Measurement measure(Function<Context, Result> method, Duration unwatched) {
        try (Context context = new Context(1, 2)) {
            return Measurement.ofTimeAndMemory(method, context, unwatched, () -> {});
        }
    }

    /** Spends that much of this thread's CPU time. */
    private static void burn(Duration cost) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long end = threads.getCurrentThreadCpuTime() + cost.toNanos();
        while (threads.getCurrentThreadCpuTime() < end) {
            Thread.onSpinWait();
        }
    }

    private static long fullCollections() {
        return ManagementFactory.getGarbageCollectorMXBeans().stream()
                .filter(collector -> collector.getName().matches(".*(MarkSweep|Old).*"))
                .mapToLong(collector -> collector.getCollectionCount())
                .sum();
    }

    @Test
    void theClocksCoverTheWorkOfAllThreadsAndNoMore() {
        long before = System.nanoTime();
        Measurement run = measure(
                context -> {
                    context.forEach(2, item -> burn(Duration.ofMillis(100)));
                    return ANSWER;
                },
                Duration.ofHours(1));
        double around = (System.nanoTime() - before) / 1e9;

        assertThat(run.seconds()).isBetween(0.1, around);
        assertThat(run.cpuSeconds())
                .isBetween(0.2, around * Runtime.getRuntime().availableProcessors() + 0.02);
    }

    @ParameterizedTest
    @Timeout(60)
    @ValueSource(ints = {0, 3600})
    void measuresWhatIsHeldAndNotTheGarbage(int unwatchedSeconds) {
        AtomicLong calls = new AtomicLong();
        List<byte[]> heldBefore =
                Stream.generate(() -> new byte[CHUNK]).limit(300).toList();
        Measurement run = measure(
                context -> {
                    byte[][] held = new byte[2000][];
                    Arrays.setAll(held, chunk -> new byte[CHUNK]);
                    long seen = fullCollections();
                    IntStream.range(0, 600).forEach(chunk -> held[chunk] = new byte[CHUNK]);
                    boolean isWatched = unwatchedSeconds == 0 || calls.incrementAndGet() > 1;
                    while (isWatched && fullCollections() == seen) {
                        LockSupport.parkNanos(1_000_000);
                    }
                    return ANSWER.withCounter(
                            "chunks",
                            Stream.of(held).filter(chunk -> chunk[0] == 0).count());
                },
                Duration.ofSeconds(unwatchedSeconds));

        assertThat(run.peakBytes()).isBetween(180_000_000L, 220_000_000L);
        assertThat(heldBefore).hasSize(300);
    }

    @Test
    void theRehearsalIsOffTheClockAndOnlyWhenAskedFor() {
        Scene scene = Levels.open("builtin:corridor:cells=2");
        List<Double> costs = new ArrayList<>();
        Generator slowAtFirst = new Generator() {
            @Override
            public String name() {
                return "slow-at-first";
            }

            @Override
            public String summary() {
                return "Costs 300 ms the first time, and 10 ms after that.";
            }

            @Override
            public Guarantee guarantee(Settings settings) {
                return Guarantee.CONSERVATIVE;
            }

            @Override
            public Result generate(Scene given, Settings settings, Context context) {
                long start = System.nanoTime();
                burn(Duration.ofMillis(costs.isEmpty() ? 300 : 10));
                costs.add((System.nanoTime() - start) / 1e9);
                return Result.of(VisibilityMatrix.allVisible(given.cellCount()));
            }
        };
        TrialMethod method = new TrialMethod(MethodSpec.parse("slow-at-first"), Spec.of(slowAtFirst, ""));
        for (boolean warmUp : List.of(false, true)) {
            costs.clear();
            Trial trial = new Trial(
                    "t",
                    new LevelSource("", ReadOptions.DEFAULTS),
                    scene.hash(),
                    method.asGiven(),
                    1,
                    new Trial.Conditions(1, warmUp, true, TrialLimits.widest(), Workspace.of(Path.of(""), List.of())));
            long before = System.nanoTime();
            double seconds = new TrialRunner(new SceneCache())
                    .solve(trial, method, scene, Progress.NONE, phase -> {})
                    .work()
                    .seconds();
            double around = (System.nanoTime() - before) / 1e9;

            assertThat(seconds).isBetween(warmUp ? 0.01 : costs.get(0), warmUp ? around - costs.get(0) : around);
        }
    }
}
