package org.pvsbench.proof.checker;

import java.util.List;
import java.util.Optional;
import org.pvsbench.scene.Frustum;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.MeshWitness;
import org.pvsbench.scene.Triangles;
import org.pvsbench.scene.ViewCell;

/**
 * Decides whether a segment proves a triangle visible, as {@link Mesh} defines it. Doubles set aside the triangles that
 * it clearly misses, and exact arithmetic decides all else. Any number of threads may share one checker.
 */
public final class MeshWitnessChecker {
    /** How far a start may lie from its cell, as a share of the cell's coordinates: what rounding can explain. */
    private static final double STRAY = 0x1p-40;

    private static final Exact ONE = Exact.of(1);

    /** The exact ends, and doubles within {@code error} of them. */
    private record Sight(
            ExactPoint start, ExactPoint end, DoublePoint roughStart, DoublePoint roughEnd, double error) {}

    private final Mesh mesh;
    private final Triangles triangles;
    private final TriangleIndex index;

    public MeshWitnessChecker(Mesh mesh) {
        this.mesh = mesh;
        triangles = mesh.triangles();
        index = new TriangleIndex(triangles);
    }

    /** Why the witness is false, or nothing if it holds. */
    public Optional<String> fault(MeshWitness witness) {
        return faultInNumbers(witness).or(() -> faultInSegment(witness));
    }

    private Optional<String> faultInNumbers(MeshWitness witness) {
        if (witness.viewer() < 0 || witness.viewer() >= mesh.cells().size()) {
            return Optional.of("the mesh has no view cell " + witness.viewer());
        }
        if (witness.triangle() < 0 || witness.triangle() >= triangles.count()) {
            return Optional.of("the mesh has no triangle " + witness.triangle());
        }
        if (!witness.start().isFinite() || !Double.isFinite(witness.u()) || !Double.isFinite(witness.v())) {
            return Optional.of("a coordinate is not a finite number");
        }
        Exact spare = Exact.of(1 - Mesh.INSIDE).minus(Exact.of(witness.u())).minus(Exact.of(witness.v()));
        return witness.u() >= Mesh.INSIDE && witness.v() >= Mesh.INSIDE && spare.sign() >= 0
                ? Optional.empty()
                : Optional.of("it does not end inside triangle " + witness.triangle());
    }

    private Optional<String> faultInSegment(MeshWitness witness) {
        ViewCell cell = mesh.cells().get(witness.viewer());
        DoublePoint given = DoublePoint.of(witness.start());
        double stray = STRAY
                * (DoublePoint.of(cell.corners().get(0)).size()
                        + DoublePoint.of(cell.corners().get(7)).size());
        ExactPoint start = nearestPoint(cell, given);
        ExactPoint offset = start.minus(given.exact());
        if (offset.dot(offset).minus(Exact.of(stray).squared()).sign() > 0) {
            return Optional.of("it does not start in view cell " + witness.viewer());
        }
        DoublePoint a = DoublePoint.ofCorner(triangles, witness.triangle(), 0);
        DoublePoint b = DoublePoint.ofCorner(triangles, witness.triangle(), 1);
        DoublePoint c = DoublePoint.ofCorner(triangles, witness.triangle(), 2);
        int side = Orientation.normal(a, b, c).dot(start.minus(a.exact())).sign();
        if (side == 0 || (side < 0 && !mesh.backFaces().countAsSeen())) {
            return Optional.of("it meets triangle " + witness.triangle() + (side == 0 ? " edge-on" : " from behind"));
        }
        ExactPoint end = blend(a.exact(), b.exact(), witness.u())
                .plus(c.exact().minus(a.exact()).times(Exact.of(witness.v())));
        if (cell.frustum().isPresent() && !holds(cell.frustum().get(), end.minus(start))) {
            return Optional.of("it leaves the frustum of view cell " + witness.viewer());
        }
        DoublePoint roughEnd =
                a.plus(b.minus(a).times(witness.u())).plus(c.minus(a).times(witness.v()));
        double error = stray + DoublePoint.ROUNDING * (a.size() + b.size() + c.size());
        Sight sight = new Sight(start, end, given, roughEnd, error);
        return index.find(given, roughEnd, error, other -> other != witness.triangle() && stops(other, sight)).stream()
                .mapToObj(other -> "triangle " + other + " stops it")
                .findFirst();
    }

    /**
     * A point that lies exactly in the cell. A turned, flat cell may hold no point whose coordinates are doubles, so in
     * a turned cell it is a blend of the corners.
     */
    private static ExactPoint nearestPoint(ViewCell cell, DoublePoint point) {
        List<DoublePoint> corners = cell.corners().stream().map(DoublePoint::of).toList();
        DoublePoint[] box = ShaftEnd.boxAround(corners.toArray(new DoublePoint[0]));
        if (corners.containsAll(List.of(box))) {
            return point.max(box[0]).min(box[7]).exact();
        }
        ExactPoint[] blends = corners.stream().map(DoublePoint::exact).toArray(ExactPoint[]::new);
        for (int axis = 2; axis >= 0; axis--) {
            DoublePoint edge = corners.get(1 << axis).minus(corners.get(0));
            double share = point.minus(corners.get(0)).dot(edge) / edge.dot(edge);
            for (int corner = 0; corner < 1 << axis; corner++) {
                blends[corner] =
                        blend(blends[corner], blends[corner + (1 << axis)], share > 0 ? Math.min(share, 1) : 0);
            }
        }
        return blends[0];
    }

    private static ExactPoint blend(ExactPoint from, ExactPoint to, double share) {
        return from.times(ONE.minus(Exact.of(share))).plus(to.times(Exact.of(share)));
    }

    private static boolean holds(Frustum frustum, ExactPoint direction) {
        return frustum.sides().stream()
                .allMatch(side -> DoublePoint.of(side).exact().dot(direction).sign() >= 0);
    }

    /** Whether the segment, with its start but without its end, meets the triangle or its outline. */
    private boolean stops(int triangle, Sight sight) {
        DoublePoint a = DoublePoint.ofCorner(triangles, triangle, 0);
        DoublePoint b = DoublePoint.ofCorner(triangles, triangle, 1);
        DoublePoint c = DoublePoint.ofCorner(triangles, triangle, 2);
        if (Orientation.crossing(a, b, c, sight.roughStart(), sight.roughEnd(), sight.error()) == 0
                || Orientation.certain(a, b, c, sight.roughStart(), sight.error())
                                * Orientation.certain(a, b, c, sight.roughEnd(), sight.error())
                        > 0) {
            return false;
        }
        ExactPoint normal = Orientation.normal(a, b, c);
        int startSide = normal.dot(sight.start().minus(a.exact())).sign();
        int endSide = normal.dot(sight.end().minus(a.exact())).sign();
        if (normal.isZero() || (startSide < 0 && !mesh.backFaces().stopSight())) {
            return false;
        }
        List<ExactPoint> corners = List.of(a.exact(), b.exact(), c.exact());
        if (endSide == 0) {
            return startSide == 0 && meetsInPlane(corners, normal, sight);
        }
        return startSide != endSide && passesThrough(corners, endSide, sight);
    }

    private static boolean passesThrough(List<ExactPoint> corners, int endSide, Sight sight) {
        ExactPoint way = sight.end().minus(sight.start());
        for (int corner = 0; corner < 3; corner++) {
            ExactPoint from = corners.get(corner).minus(sight.start());
            ExactPoint to = corners.get((corner + 1) % 3).minus(sight.start());
            if (from.cross(to).dot(way).sign() == -endSide) {
                return false;
            }
        }
        return true;
    }

    /** In one plane, the two are apart if the segment's line or one of the triangle's edges parts them. */
    private static boolean meetsInPlane(List<ExactPoint> corners, ExactPoint normal, Sight sight) {
        ExactPoint left = normal.cross(sight.end().minus(sight.start()));
        int leftCorners = 0;
        for (int corner = 0; corner < 3; corner++) {
            ExactPoint from = corners.get(corner);
            ExactPoint inward = normal.cross(corners.get((corner + 1) % 3).minus(from));
            if (inward.dot(sight.start().minus(from)).sign() < 0
                    && inward.dot(sight.end().minus(from)).sign() <= 0) {
                return false;
            }
            leftCorners += left.dot(from.minus(sight.start())).sign();
        }
        return Math.abs(leftCorners) < 3;
    }
}
