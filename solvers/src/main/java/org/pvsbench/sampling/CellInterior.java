package org.pvsbench.sampling;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.geometry.Winding;
import org.pvsbench.scene.Cell;

/** The part of a cell that lies δ deep, or as deep as a thin cell allows, cut into tetrahedra around its middle. */
final class CellInterior {
    /** Steps of this share of the volume leave no large gap, however many are taken. */
    private static final double GOLDEN_STEP = 0.6180339887498949;

    /** Finds a thin cell's depth to δ / 1024. */
    private static final int HALVINGS = 10;

    private final Vector3dc middle;
    private final List<List<Vector3dc>> bases = new ArrayList<>();
    private final double[] volumesUpTo;

    /** The cell must have corners. */
    CellInterior(Cell cell, double unit) {
        List<Winding> sides = deepestSides(cell, unit);
        middle = mean(
                sides.isEmpty()
                        ? cell.corners()
                        : sides.stream().map(Winding::center).toList());
        for (Winding side : sides) {
            for (int i = 2; i < side.size(); i++) {
                bases.add(List.of(
                        side.point(0).sub(middle),
                        side.point(i - 1).sub(middle),
                        side.point(i).sub(middle)));
            }
        }
        volumesUpTo = new double[bases.size()];
        double total = 0;
        for (int i = 0; i < bases.size(); i++) {
            List<Vector3dc> base = bases.get(i);
            total += Math.abs(base.get(0).cross(base.get(1), new Vector3d()).dot(base.get(2))) / 6;
            volumesUpTo[i] = total;
        }
    }

    double volume() {
        return bases.isEmpty() ? 0 : volumesUpTo[volumesUpTo.length - 1];
    }

    /** Points spread evenly by volume. A larger count begins with the same points. */
    List<Vector3dc> sample(int count, SplittableRandom random) {
        List<Vector3dc> points = new ArrayList<>(count);
        double start = random.nextDouble();
        for (int i = 0; i < count; i++) {
            points.add(bases.isEmpty() ? middle : pointIn(tetrahedronAt((start + i * GOLDEN_STEP) % 1), random));
        }
        return points;
    }

    private List<Vector3dc> tetrahedronAt(double share) {
        int found = Arrays.binarySearch(volumesUpTo, share * volume());
        return bases.get(found < 0 ? ~found : found);
    }

    /** The gaps between sorted uniform numbers are uniform weights for the corners. */
    private Vector3dc pointIn(List<Vector3dc> base, SplittableRandom random) {
        double[] cuts = {random.nextDouble(), random.nextDouble(), random.nextDouble()};
        Arrays.sort(cuts);
        return new Vector3d(middle)
                .fma(cuts[0], base.get(0))
                .fma(cuts[1] - cuts[0], base.get(1))
                .fma(cuts[2] - cuts[1], base.get(2));
    }

    private static List<Winding> deepestSides(Cell cell, double unit) {
        List<Winding> sides = sidesAtDepth(cell, Tolerances.CLEARANCE * unit, unit);
        if (!sides.isEmpty()) {
            return sides;
        }
        double depth = 0;
        for (int halving = 1; halving <= HALVINGS; halving++) {
            double deeper = depth + Math.scalb(Tolerances.CLEARANCE * unit, -halving);
            List<Winding> found = sidesAtDepth(cell, deeper, unit);
            if (!found.isEmpty()) {
                depth = deeper;
                sides = found;
            }
        }
        return sides;
    }

    private static List<Winding> sidesAtDepth(Cell cell, double depth, double unit) {
        List<Plane> planes = cell.halfSpaces().stream()
                .distinct()
                .map(plane -> plane.shifted(depth))
                .toList();
        Box bounds = cell.bounds();
        List<Winding> sides = new ArrayList<>();
        for (int i = 0; i < planes.size(); i++) {
            Winding side = Winding.covering(planes.get(i), bounds, unit);
            for (int other = 0; other < planes.size() && side != null; other++) {
                side = other == i ? side : side.clip(planes.get(other), 0);
            }
            if (side != null) {
                sides.add(side);
            }
        }
        return sides;
    }

    private static Vector3dc mean(List<? extends Vector3dc> points) {
        Vector3d sum = new Vector3d();
        points.forEach(sum::add);
        return sum.div(points.size());
    }
}
