package org.pvsbench.proof.checker;

import java.util.ArrayList;
import java.util.List;

/**
 * A convex polygon with exact corners, edges included. It may shrink to a segment, a point or nothing. Each corner is
 * where three planes meet, so its digits do not grow as the polygon is cut again and again.
 */
public final class ExactWindow {
    /** An edge, which lies on {@code side} and runs from {@code start} to the start of the next. */
    private record Edge(ExactCorner start, ExactPlane side) {}

    private final ExactPlane support;
    private final List<Edge> edges;
    private final double[] roughCorners;
    private final double reach;

    private ExactWindow(ExactPlane support, List<Edge> edges) {
        this.support = support;
        this.edges = edges;
        roughCorners = new double[3 * edges.size()];
        for (int index = 0; index < edges.size(); index++) {
            ExactCorner corner = corner(index);
            roughCorners[3 * index] = corner.scaled().x().over(corner.scale());
            roughCorners[3 * index + 1] = corner.scaled().y().over(corner.scale());
            roughCorners[3 * index + 2] = corner.scaled().z().over(corner.scale());
        }
        double greatest = 0;
        for (double coordinate : roughCorners) {
            greatest = Math.max(greatest, Math.abs(coordinate));
        }
        reach = greatest;
    }

    /** The polygon that the sides, given in their order round it, cut from the support. */
    static ExactWindow between(ExactPlane support, List<ExactPlane> sides) {
        List<Edge> edges = new ArrayList<>();
        ExactPlane before = sides.get(sides.size() - 1);
        for (ExactPlane side : sides) {
            edges.add(new Edge(ExactPlane.meet(support, before, side), side));
            before = side;
        }
        return new ExactWindow(support, edges);
    }

    /** The part on or in front of the plane. */
    ExactWindow inFrontOf(ExactPlane cut) {
        List<Boolean> kept =
                edges.stream().map(edge -> cut.at(edge.start()).sign() >= 0).toList();
        List<Edge> rest = new ArrayList<>();
        for (int index = 0; index < edges.size(); index++) {
            Edge edge = edges.get(index);
            boolean startsInFront = kept.get(index);
            boolean endsInFront = kept.get((index + 1) % edges.size());
            if (startsInFront) {
                rest.add(edge);
            }
            if (startsInFront != endsInFront) {
                rest.add(new Edge(ExactPlane.meet(support, edge.side(), cut), startsInFront ? cut : edge.side()));
            }
        }
        return new ExactWindow(support, rest);
    }

    public int size() {
        return edges.size();
    }

    ExactCorner corner(int index) {
        return edges.get(index).start();
    }

    /** The rounded x, y and z of each corner in turn. The caller must not change them. */
    public double[] roughCorners() {
        return roughCorners;
    }

    /** The greatest size of any coordinate. */
    double reach() {
        return reach;
    }

    double roughMiddle(int axis) {
        double sum = 0;
        for (int at = axis; at < roughCorners.length; at += 3) {
            sum += roughCorners[at];
        }
        return sum / size();
    }
}
