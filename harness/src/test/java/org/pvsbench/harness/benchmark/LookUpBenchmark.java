package org.pvsbench.harness.benchmark;

import java.util.BitSet;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;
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
import org.pvsbench.generator.Spec;
import org.pvsbench.level.Levels;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.runtime.RuntimeLevel;
import org.pvsbench.runtime.Tracker;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Scene;
import org.pvsbench.screen.Camera;
import org.pvsbench.screen.Walk;

/** Each run-time look-up, once for each frame of the seeded walk, in steps that a running player takes at 60 Hz. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class LookUpBenchmark {
    private static final double STEP_UNITS = 320.0 / 60;
    private static final double PLAYER_REACH = 32;
    private static final int ACTORS = 64;

    @Param("builtin:rooms")
    public String levelName;

    private Geometry geometry;
    private RuntimeLevel level;
    private Tracker tracker;
    private Vector3dc[] eyes;
    private Matrix4dc[] views;
    private int[] cells;
    private int[] cellOfActor;
    private int frame;

    @Setup
    public void walk() {
        Scene scene = Levels.open(levelName);
        geometry = scene.requireGeometry();
        level = RuntimeLevel.of(geometry)
                .withPvs(scene.storedPvs()
                        .orElseGet(() -> Spec.parse("portal-flood").run(scene).matrix()));
        tracker = level.newTracker();
        List<Camera> cameras = Walk.through(scene, 1, (int) (lengthOf(Walk.through(scene, 1, 10_000)) / STEP_UNITS));
        eyes = cameras.stream().map(Camera::eye).toArray(Vector3dc[]::new);
        views = cameras.stream().map(Camera::viewProjection).toArray(Matrix4dc[]::new);
        cells = cameras.stream().mapToInt(camera -> level.cellAt(camera.eye())).toArray();
        cellOfActor = IntStream.range(0, ACTORS)
                .map(actor -> cells[actor * cells.length / ACTORS])
                .toArray();
    }

    @Benchmark
    public int cellByPlainDescent() {
        Vector3dc eye = eyes[nextFrame()];
        return geometry.cellAt(eye.x(), eye.y(), eye.z());
    }

    @Benchmark
    public int cellByDescent() {
        return level.cellAt(eyes[nextFrame()]);
    }

    @Benchmark
    public int cellByTracker() {
        return tracker.moveTo(eyes[nextFrame()]);
    }

    @Benchmark
    public boolean sees() {
        int viewer = nextFrame();
        return level.sees(cells[viewer], cellOfActor[viewer % ACTORS]);
    }

    @Benchmark
    public BitSet facesToDraw() {
        int now = nextFrame();
        return level.facesToDraw(eyes[now], views[now]);
    }

    @Benchmark
    public BitSet collisionFaces() {
        return level.collisionFaces(eyes[frame], eyes[nextFrame()], PLAYER_REACH);
    }

    @Benchmark
    public VisibilityMatrix actorsInSight() {
        return level.actorsInSight(cellOfActor);
    }

    private int nextFrame() {
        frame = frame + 1 < eyes.length ? frame + 1 : 0;
        return frame;
    }

    private static double lengthOf(List<Camera> walk) {
        return IntStream.range(1, walk.size())
                .mapToDouble(i -> walk.get(i).eye().distance(walk.get(i - 1).eye()))
                .sum();
    }
}
