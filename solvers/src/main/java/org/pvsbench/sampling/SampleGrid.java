package org.pvsbench.sampling;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.generator.Parameter;
import org.pvsbench.geometry.Box;
import org.pvsbench.io.BadInputException;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Geometry;

/** One grid over the whole level. Its offset is random, since levels are built on whole numbers. */
final class SampleGrid implements SamplePoints {
    /** Points in the boxes around the cells. A cell's points are held at once, so this bounds memory too. */
    private static final long MOST_POINTS = 20_000_000;

    private final List<Cell> cells;
    private final double standOff;
    private final double step;
    private final Vector3dc origin;

    SampleGrid(Geometry geometry, double step, long seed) {
        cells = geometry.cells();
        standOff = geometry.standOff();
        this.step = step;
        SplittableRandom random = new SplittableRandom(seed);
        origin = new Vector3d(random.nextDouble(), random.nextDouble(), random.nextDouble()).mul(step);
        if (!(cells.stream()
                        .filter(cell -> !cell.corners().isEmpty())
                        .mapToDouble(cell -> pointsIn(cell.bounds()))
                        .sum()
                <= MOST_POINTS)) {
            throw new BadInputException(String.format(
                    Locale.ROOT,
                    "step=%s puts more than %,d grid points around this level's cells: take a larger step",
                    Parameter.format(step),
                    MOST_POINTS));
        }
    }

    /** The step that gives the cells {@code count} points each on average. */
    static double stepFor(Geometry geometry, int count) {
        List<Cell> cells = geometry.cells();
        double volume = cells.stream()
                .filter(cell -> !cell.corners().isEmpty())
                .mapToDouble(cell -> new CellInterior(cell, geometry.unit()).volume())
                .sum();
        return volume > 0 ? StrictMath.cbrt(volume / cells.size() / count) : geometry.unit();
    }

    double step() {
        return step;
    }

    @Override
    public List<Vector3dc> of(int index) {
        Cell cell = cells.get(index);
        List<Vector3dc> points = new ArrayList<>();
        if (cell.corners().isEmpty()) {
            return points;
        }
        Vector3d first = firstIndexFrom(cell.bounds().min());
        Vector3d end = firstIndexFrom(cell.bounds().max());
        for (long i = (long) first.x; i < (long) end.x; i++) {
            for (long j = (long) first.y; j < (long) end.y; j++) {
                for (long k = (long) first.z; k < (long) end.z; k++) {
                    Vector3d point = new Vector3d(i * step, j * step, k * step).add(origin);
                    if (cell.depthOf(point) >= standOff) {
                        points.add(point);
                    }
                }
            }
        }
        return points;
    }

    private double pointsIn(Box box) {
        Vector3d counts = firstIndexFrom(box.max()).sub(firstIndexFrom(box.min()));
        return counts.x * counts.y * counts.z;
    }

    private Vector3d firstIndexFrom(Vector3d corner) {
        return corner.sub(origin).div(step).ceil();
    }
}
