package org.pvsbench.sampling;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3dc;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Ladder;
import org.pvsbench.generator.Need;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Settings;
import org.pvsbench.lines.Exit;
import org.pvsbench.lines.FlatPortals;
import org.pvsbench.matrix.MatrixBuilder;
import org.pvsbench.scene.Scene;

/** One run of a sampler that looks around from points in the cells: all of it but the looking. */
public final class PointSampling {
    public static final Parameter<Credit> CREDIT = Parameter.choice(
            "credit",
            Credit.CROSSED,
            "in a level, count only the cell whose wall is hit, or every cell crossed on the way");

    private final Context context;
    private final SamplePoints points;
    private final List<List<Exit>> exitsOfCell;
    private final FlatPortals portals;

    /** One thread's way of looking. */
    @FunctionalInterface
    public interface Eye {
        /** Adds to its sightings what is seen from a point in their viewing cell. */
        void lookAround(Vector3dc point, SplittableRandom random);
    }

    private record Worker(Sightings sightings, Eye eye) {}

    public PointSampling(Scene scene, Settings settings, Context context) {
        this.context = context;
        points = SamplePoints.chosenBy(settings, scene.requireGeometry(), context.seed());
        exitsOfCell = Exit.ofCells(scene.graph());
        portals = new FlatPortals(scene.graph(), exitsOfCell);
    }

    /** A sampler's own parameter, then those that all share. */
    public static List<Parameter<?>> parametersWith(Parameter<?> own) {
        return List.of(own, SamplePoints.POINTS, SamplePoints.STEP, CREDIT);
    }

    /**
     * A level's two ladders: the rungs as they are, and done the textbook way with as many points, which is on a grid
     * and crediting only what is hit. Both are made symmetric, as the floods and guided lines are by themselves.
     */
    public static List<Ladder> ladders(String name, String... rungs) {
        List<String> textbook =
                Arrays.stream(rungs).map(rung -> rung + ",step=auto,credit=hit").toList();
        return Stream.of(Ladder.of(name, rungs), new Ladder(name + " (textbook)", textbook))
                .map(ladder -> ladder.symmetric().onlyWith(Need.WALLS))
                .toList();
    }

    /** By cell. */
    public List<List<Exit>> exitsOfCell() {
        return exitsOfCell;
    }

    public Result run(long samplesPerPoint, Function<Sightings, Eye> newEye) {
        MatrixBuilder matrix = new MatrixBuilder(portals.cellCount());
        List<Worker> workers = new ArrayList<>();
        List<Sightings> threads = context.workers(() -> new Sightings(portals, matrix, context));
        threads.forEach(sightings -> workers.add(new Worker(sightings, newEye.apply(sightings))));

        int[] pointCounts = new int[portals.cellCount()];
        context.beginStage("sampling cells", pointCounts.length);
        context.forEach(pointCounts.length, workers, (worker, cell) -> pointCounts[cell] = sample(worker, cell));

        long pointCount = Arrays.stream(pointCounts).asLongStream().sum();
        Result result = Sightings.gather(threads)
                .withUnsampledCells(IntStream.range(0, pointCounts.length)
                        .filter(cell -> pointCounts[cell] == 0)
                        .boxed()
                        .toList())
                .withCounter("sample_points", pointCount)
                .withCounter("samples", pointCount * samplesPerPoint);
        return points instanceof SampleGrid grid ? result.withNote("grid_step", Parameter.format(grid.step())) : result;
    }

    private int sample(Worker worker, int cell) {
        List<Vector3dc> inCell = points.of(cell);
        SplittableRandom random = context.random(cell);
        worker.sightings().standIn(cell);
        for (Vector3dc point : inCell) {
            context.checkCancelled();
            worker.eye().lookAround(point, random);
        }
        return inCell.size();
    }
}
