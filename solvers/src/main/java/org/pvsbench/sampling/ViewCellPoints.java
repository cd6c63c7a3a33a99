package org.pvsbench.sampling;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.io.BadInputException;
import org.pvsbench.scene.Mesh;

/** The sample points of a mesh's view cells. Each cell has its own grid, if there is one, and so never goes without. */
record ViewCellPoints(Mesh mesh, int count, Step step, long seed) implements SamplePoints {
    private static final int MOST_POINTS = 1_000_000;

    @Override
    public List<Vector3dc> of(int viewer) {
        CellRays cell = new CellRays(mesh.cells().get(viewer));
        if (!step.equals(Step.NONE)) {
            return grid(cell, step.equals(Step.AUTO) ? spacingFor(cell) : step.length());
        }
        EvenPoints shares = new EvenPoints(3, seed + viewer * (1L << Integer.SIZE));
        return Stream.generate(shares::next)
                .limit(count)
                .<Vector3dc>map(point -> cell.start(point[0], point[1], point[2], new Vector3d()))
                .toList();
    }

    /** An edge that is shorter than the spacing holds one point, and leaves the count to the longer ones. */
    private double spacingFor(CellRays cell) {
        double[] lengths = IntStream.range(0, 3)
                .mapToDouble(axis -> cell.edge(axis).length())
                .sorted()
                .toArray();
        double spacing = lengths[2] / count;
        spacing = Math.max(spacing, Math.sqrt(lengths[2] * lengths[1] / count));
        return Math.max(spacing, StrictMath.cbrt(lengths[2] * lengths[1] * lengths[0] / count));
    }

    private List<Vector3dc> grid(CellRays cell, double spacing) {
        long[] counts = IntStream.range(0, 3)
                .mapToLong(axis -> Math.max(1, Math.round(cell.edge(axis).length() / spacing)))
                .toArray();
        if ((double) counts[0] * counts[1] * counts[2] > MOST_POINTS) {
            throw new BadInputException(
                    "step=" + step + " puts over a million points in a view cell: take a larger step");
        }
        List<Vector3dc> points = new ArrayList<>();
        for (int i = 0; i < counts[0]; i++) {
            for (int j = 0; j < counts[1]; j++) {
                for (int k = 0; k < counts[2]; k++) {
                    points.add(cell.start(
                            (i + 0.5) / counts[0], (j + 0.5) / counts[1], (k + 0.5) / counts[2], new Vector3d()));
                }
            }
        }
        return points;
    }
}
