package org.pvsbench.raster;

import java.util.List;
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
import org.pvsbench.level.Levels;
import org.pvsbench.sampling.SamplePoints;
import org.pvsbench.scene.Geometry;

/** The vector kernel against its scalar twin: the walls in six views of 256² pixels, hidden ones too. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(value = 1, jvmArgsAppend = "--add-modules=jdk.incubator.vector")
public class CanvasBenchmark {
    @Param("builtin:rooms")
    public String level;

    @Param({"vector", "scalar"})
    public String kernel;

    private Canvas canvas;
    private List<View> views;
    private List<List<Wall>> wallsInViews;

    private record Wall(Winding polygon, Plane plane) {}

    @Setup
    public void open() {
        Geometry geometry = Levels.open(level).requireGeometry();
        canvas = new Canvas(256, kernel.equals("vector") ? SpanKernel.fastest() : new ScalarKernel());
        views = View.cube(SamplePoints.perCell(geometry, 1, 1).of(0).get(0));
        wallsInViews = views.stream().map(view -> wallsIn(view, geometry)).toList();
    }

    private List<Wall> wallsIn(View view, Geometry geometry) {
        canvas.begin(view);
        return geometry.cells().stream()
                .flatMap(cell -> cell.walls().stream())
                .filter(wall -> canvas.draw(wall, 0) > 0)
                .map(wall -> new Wall(wall, wall.plane()))
                .toList();
    }

    @Benchmark
    public int drawWalls() {
        int pixels = 0;
        for (int view = 0; view < views.size(); view++) {
            canvas.begin(views.get(view));
            for (Wall wall : wallsInViews.get(view)) {
                pixels += canvas.draw(wall.polygon(), wall.plane(), view);
            }
        }
        return pixels;
    }
}
