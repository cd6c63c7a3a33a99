package org.pvsbench.proof.checker;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Witness;

/**
 * The test of a witness in plain doubles, with a bound on their error. It accepts a line that passes by more than that
 * bound, which is nearly every true one, and leaves all others to exact arithmetic.
 */
final class PlainCheck {
    /**
     * Of the largest coordinate, 512 roundings. The line's height above a plane is off by fewer than 64, which moves the
     * crossing by that much over the sine. Its distance from an edge is off by fewer than 128 more.
     */
    private static final double ROUNDINGS = 0x1p-44;

    private PlainCheck() {}

    /** The witness must list a chain of the graph's portals. */
    static boolean surelyPasses(PortalGraph graph, Witness witness) {
        Vector3dc start = witness.start();
        Vector3d way = witness.end().sub(start, new Vector3d());
        double length = way.length();
        double reach =
                Math.max(graph.reach(), Math.max(start.length(), witness.end().length()));
        Vector3d crossing = new Vector3d();
        double passed = 0;
        for (int step = 0; step < witness.portals().size(); step++) {
            int index = witness.portals().get(step);
            Portal portal = graph.portals().get(index);
            Vector3d normal = new Vector3d(
                    portal.plane().nx(), portal.plane().ny(), portal.plane().nz());
            double speed = normal.dot(way);
            double sine = (portal.back() == witness.cells().get(step) ? speed : -speed) / length;
            double share = (portal.plane().offset() - normal.dot(start)) / speed;
            double error = ROUNDINGS * reach / sine;
            if (!(sine > 2 * Tolerances.GRAZING
                    && Math.abs(normal.lengthSquared() - 1) < 0.01
                    && share * length - error > passed
                    && clearsEdges(graph, index, normal, start.fma(share, way, crossing), error))) {
                return false;
            }
            passed = share * length + error;
        }
        return passed < length;
    }

    private static boolean clearsEdges(PortalGraph graph, int portal, Vector3d normal, Vector3d point, double error) {
        double[] xyz = graph.portals().get(portal).winding().coordinates();
        for (int at = 0; at < xyz.length; at += 3) {
            int next = at + 3 == xyz.length ? 0 : at + 3;
            Vector3d edge = new Vector3d(xyz[next] - xyz[at], xyz[next + 1] - xyz[at + 1], xyz[next + 2] - xyz[at + 2]);
            Vector3d inward = normal.cross(edge, new Vector3d());
            double inside = inward.dot(point.x - xyz[at], point.y - xyz[at + 1], point.z - xyz[at + 2]);
            if (!(2 * inward.lengthSquared() > edge.lengthSquared()
                    && inside > (graph.clearance(portal, at / 3) + error) * inward.length())) {
                return false;
            }
        }
        return true;
    }
}
