package org.pvsbench.sampling;

import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3dc;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Settings;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Mesh;

/** Where a sampler stands in each cell. In a level, points lie δ inside their cell, or as deep as a thin cell allows. */
@FunctionalInterface
public interface SamplePoints {
    Parameter<Integer> POINTS =
            Parameter.integer("points", 8, 1, 100_000, "sample points for each cell, unless step is a length");
    Parameter<Step> STEP = new Parameter<>(
            "step",
            Step.NONE,
            Step.ALLOWED,
            "spacing of one grid of points over the level, which small cells fall through; auto gives it as many points as the cells would get",
            Step::parse);

    /** Worked out anew on each call, with the same result on any thread. */
    List<Vector3dc> of(int cell);

    /** As {@link #POINTS} and {@link #STEP} say. */
    static SamplePoints chosenBy(Settings settings, Geometry geometry, long seed) {
        Step step = settings.get(STEP);
        int count = settings.get(POINTS);
        if (step.equals(Step.NONE)) {
            return perCell(geometry, count, seed);
        }
        return grid(geometry, step.equals(Step.AUTO) ? SampleGrid.stepFor(geometry, count) : step.length(), seed);
    }

    /** The same for a mesh. Without a step, the points are a low-discrepancy sequence. */
    static SamplePoints chosenBy(Settings settings, Mesh mesh, long seed) {
        return new ViewCellPoints(mesh, settings.get(POINTS), settings.get(STEP), seed);
    }

    /** The same number in every cell, spread evenly by volume. Only a cell with no shape at all goes without. */
    static SamplePoints perCell(Geometry geometry, int count, long seed) {
        long[] seeds = new SplittableRandom(seed).longs(geometry.cells().size()).toArray();
        return index -> {
            Cell cell = geometry.cells().get(index);
            return cell.corners().isEmpty()
                    ? List.of()
                    : new CellInterior(cell, geometry.unit()).sample(count, new SplittableRandom(seeds[index]));
        };
    }

    static SamplePoints grid(Geometry geometry, double step, long seed) {
        return new SampleGrid(geometry, step, seed);
    }
}
