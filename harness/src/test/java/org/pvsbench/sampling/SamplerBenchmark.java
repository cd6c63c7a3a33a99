package org.pvsbench.sampling;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Spec;
import org.pvsbench.level.Levels;
import org.pvsbench.scene.Scene;

/** Rays a second, and cubes of six views a second, on one thread. The samplers' own preparation is included. */
@State(Scope.Benchmark)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 2, time = 2)
@Measurement(iterations = 3, time = 2)
@Fork(1)
public class SamplerBenchmark {
    @Param("builtin:rooms")
    public String level;

    @Param({"crossed", "hit"})
    public String credit;

    private Scene scene;

    @State(Scope.Thread)
    @AuxCounters
    public static class Work {
        public long rays;
        public long cubes;
    }

    @Setup
    public void open() {
        scene = Levels.open(level);
    }

    @Benchmark
    public void castRays(Work work) {
        work.rays += run("ray-sampling:").counters().get("samples");
    }

    @Benchmark
    public void drawCubes(Work work) {
        work.cubes += run("id-buffer:resolution=256,points=1,").counters().get("sample_points");
    }

    private Result run(String specStart) {
        try (Context context = new Context(1, 1)) {
            return Spec.parse(specStart + "credit=" + credit).run(scene, context);
        }
    }
}
