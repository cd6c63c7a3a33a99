package org.pvsbench.generator;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.pvsbench.level.Levels;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;

/** Whole generators at their default settings, on one thread and on two, and the bit rows of their results. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 2)
@Measurement(iterations = 3, time = 2)
@Fork(1)
public class GeneratorBenchmark {
    @State(Scope.Benchmark)
    public static class Level {
        @Param("builtin:rooms")
        public String level;

        Scene scene;
        VisibilityMatrix fine;
        VisibilityMatrix coarse;

        @Setup
        public void open() {
            scene = Levels.open(level);
            fine = Spec.parse("portal-flood").run(scene).matrix();
            coarse = Spec.parse("portal-flood:clip=none").run(scene).matrix();
        }
    }

    @State(Scope.Benchmark)
    public static class Method {
        @Param({
            "portal-flood",
            "merged-flood",
            "ray-sampling",
            "id-buffer",
            "portal-vertex",
            "csg-portals",
            "guided-lines"
        })
        public String spec;

        @Param({"1", "2"})
        public int threads;
    }

    @Benchmark
    public Result generate(Level level, Method method) {
        try (Context context = new Context(1, method.threads)) {
            return Spec.parse(method.spec).run(level.scene, context);
        }
    }

    @Benchmark
    public long countExtraPairs(Level level) {
        return level.coarse.minus(level.fine).pairCount();
    }
}
