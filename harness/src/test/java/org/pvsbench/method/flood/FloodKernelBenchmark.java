package org.pvsbench.method.flood;

import java.util.Arrays;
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
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Winding;

/** The flood's two kernels, on regular polygons that are turned and shifted so that the beam cuts the target. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class FloodKernelBenchmark {
    private static final Plane SLANT = new Plane(0.6, 0.8, 0, 3);

    @Param({"4", "8"})
    public int corners;

    private final Beam beam = new Beam();
    private final Window scratch = new Window();
    private Window source;
    private Window pass;
    private Window target;
    private Winding plainTarget;

    @Setup
    public void placeWindows() {
        source = polygon(0, 0, 0);
        pass = polygon(10, 100, 0.3);
        target = polygon(40, 120, 0.7);
        plainTarget = Winding.of(Arrays.copyOf(polygon(0, 0, 0.7).xyz, 3 * corners));
        beam.spanForwards(source, pass);
    }

    @Benchmark
    public Beam separators() {
        beam.spanForwards(source, pass);
        return beam;
    }

    @Benchmark
    public boolean clipByBeam() {
        scratch.set(target);
        return beam.clip(scratch);
    }

    @Benchmark
    public boolean clipByPlane() {
        scratch.set(source);
        return scratch.clip(SLANT.nx(), SLANT.ny(), SLANT.nz(), SLANT.offset());
    }

    @Benchmark
    public Winding clipByPlaneWithObjects() {
        return plainTarget.clip(SLANT, 0);
    }

    private Window polygon(double x, double z, double turn) {
        double[] xyz = new double[3 * corners];
        for (int i = 0; i < corners; i++) {
            xyz[3 * i] = x + 32 * Math.cos(turn + 2 * Math.PI * i / corners);
            xyz[3 * i + 1] = 32 * Math.sin(turn + 2 * Math.PI * i / corners);
            xyz[3 * i + 2] = z;
        }
        Window window = new Window();
        window.set(xyz, 0, xyz.length, new double[] {0, 0, 1, z}, 0);
        return window;
    }
}
