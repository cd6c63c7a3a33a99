package org.pvsbench.trace;

import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.pvsbench.level.Levels;
import org.pvsbench.sampling.CellRays;
import org.pvsbench.scene.Mesh;

/** Nearest hits a second, for random rays from each view cell in turn. The rays are made beforehand. */
@State(Scope.Thread)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 2, time = 2)
@Measurement(iterations = 3, time = 2)
@OperationsPerInvocation(TracerBenchmark.RAYS)
public class TracerBenchmark {
    static final int RAYS = 1 << 19;

    @Param("builtin:town")
    public String mesh;

    private final Vector3d[] starts = new Vector3d[RAYS];
    private final Vector3d[] directions = new Vector3d[RAYS];
    private Tracer tracer;

    @Setup
    public void makeRays() {
        Mesh scene = Levels.open(mesh).requireMesh();
        tracer = new Tracer(scene);
        CellRays[] cells = scene.cells().stream().map(CellRays::new).toArray(CellRays[]::new);
        SplittableRandom random = new SplittableRandom(1);
        for (int ray = 0; ray < RAYS; ray++) {
            CellRays cell = cells[(int) ((long) ray * cells.length / RAYS)];
            starts[ray] = cell.start(random.nextDouble(), random.nextDouble(), random.nextDouble(), new Vector3d());
            directions[ray] = cell.direction(random.nextDouble(), random.nextDouble(), new Vector3d());
        }
    }

    @Benchmark
    @Fork(value = 1, jvmArgs = "--add-modules=jdk.incubator.vector")
    public long vector() {
        return castAll();
    }

    @Benchmark
    @Fork(value = 1, jvmArgs = "-Xmx2g")
    public long scalar() {
        return castAll();
    }

    private long castAll() {
        long sum = 0;
        for (int ray = 0; ray < RAYS; ray++) {
            sum += tracer.nearest(starts[ray], directions[ray]);
        }
        return sum;
    }
}
