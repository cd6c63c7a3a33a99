package org.pvsbench.proof.checker;

import java.util.ArrayList;
import java.util.List;
import org.pvsbench.geometry.Plane;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;

/**
 * A portal taken one way, in exact numbers.
 *
 * @param plane has the cell {@code to} in front
 * @param edges a line of sight meets the plane on or in front of each
 * @param window the part of the plane that is so
 */
record ExactExit(int from, int to, ExactPlane plane, List<ExactPlane> edges, ExactWindow window) {
    /** Both ways through the portal, or none if no point of it has the clearance. */
    static List<ExactExit> through(PortalGraph graph, int index) {
        Portal portal = graph.portals().get(index);
        Plane given = portal.plane();
        ExactPlane plane = ExactPlane.of(given.nx(), given.ny(), given.nz(), -given.offset());
        double[] xyz = portal.winding().coordinates();
        ExactWindow window = ExactWindow.between(plane, frameRound(given, xyz));
        List<ExactPlane> edges = new ArrayList<>();
        for (int at = 0; at < xyz.length; at += 3) {
            int next = (at + 3) % xyz.length;
            ExactPoint corner = ExactPoint.of(xyz[at], xyz[at + 1], xyz[at + 2]);
            ExactPoint end = ExactPoint.of(xyz[next], xyz[next + 1], xyz[next + 2]);
            ExactPoint inward = plane.normal().cross(end.minus(corner));
            Exact squaredLength = inward.dot(inward);
            if (squaredLength.sign() == 0) {
                return List.of();
            }
            Exact inset = Exact.of(graph.clearance(index, at / 3)).times(rootAtMost(squaredLength));
            ExactPlane edge =
                    new ExactPlane(inward, Exact.of(0).minus(inward.dot(corner)).minus(inset));
            edges.add(edge);
            window = window.inFrontOf(edge);
        }
        return window.size() == 0
                ? List.of()
                : List.of(
                        new ExactExit(portal.back(), portal.front(), plane, edges, window),
                        new ExactExit(portal.front(), portal.back(), plane.flipped(), edges, window));
    }

    /** Four sides that enclose the shadows of all the corners on the plane, and so every point inside the edges. */
    private static List<ExactPlane> frameRound(Plane plane, double[] xyz) {
        double far = 2 * Math.abs(plane.offset());
        for (double coordinate : xyz) {
            far += Math.abs(coordinate);
        }
        double x = Math.abs(plane.nx());
        double y = Math.abs(plane.ny());
        double z = Math.abs(plane.nz());
        int steepest = x >= y && x >= z ? 0 : y >= z ? 1 : 2;
        List<ExactPlane> sides = new ArrayList<>();
        for (int side = 0; side < 4; side++) {
            double[] normal = new double[3];
            normal[(steepest + 1 + side % 2) % 3] = side < 2 ? 1 : -1;
            sides.add(ExactPlane.of(normal[0], normal[1], normal[2], far));
        }
        return sides;
    }

    /** A root that errs downwards makes the clearance smaller, which can only keep more lines. */
    private static Exact rootAtMost(Exact square) {
        double root = Math.sqrt(square.rounded());
        while (square.minus(Exact.of(root).squared()).sign() < 0) {
            root = Math.nextDown(root);
        }
        return Exact.of(root);
    }
}
