package org.pvsbench.proof.checker;

import java.util.List;
import java.util.Optional;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Witness;

/**
 * Decides whether a witness proves what it claims. Every double is taken at its exact value and nothing is rounded:
 * there is no division, and lengths are compared by their squares.
 */
public final class WitnessChecker {
    private static final Exact GRAZING = Exact.of(Tolerances.GRAZING);

    private WitnessChecker() {}

    /** Why the witness is false, or nothing if it holds. */
    public static Optional<String> fault(PortalGraph graph, Witness witness) {
        return faultInChain(graph, witness).or(() -> faultInLine(graph, witness));
    }

    /** Whether {@link #fault} finds none. It is far quicker, since only a line that barely passes needs exact numbers. */
    public static boolean holds(PortalGraph graph, Witness witness) {
        return faultInChain(graph, witness).isEmpty()
                && (PlainCheck.surelyPasses(graph, witness)
                        || faultInLine(graph, witness).isEmpty());
    }

    private static Optional<String> faultInChain(PortalGraph graph, Witness witness) {
        List<Integer> cells = witness.cells();
        List<Integer> portals = witness.portals();
        if (portals.isEmpty() || cells.size() != portals.size() + 1) {
            return Optional.of("it lists " + cells.size() + " cells and " + portals.size()
                    + " portals, but needs a portal and one cell more than portals");
        }
        for (int step = 0; step < portals.size(); step++) {
            int index = portals.get(step);
            if (index < 0 || index >= graph.portals().size()) {
                return Optional.of("the level has no portal " + index);
            }
            Portal portal = graph.portals().get(index);
            int from = cells.get(step);
            int to = cells.get(step + 1);
            if (!(portal.back() == from && portal.front() == to) && !(portal.back() == to && portal.front() == from)) {
                return Optional.of("portal " + index + " does not join cell " + from + " to cell " + to);
            }
        }
        return witness.start().isFinite() && witness.end().isFinite()
                ? Optional.empty()
                : Optional.of("a coordinate is not a finite number");
    }

    private static Optional<String> faultInLine(PortalGraph graph, Witness witness) {
        ExactPoint start = ExactPoint.of(
                witness.start().x(), witness.start().y(), witness.start().z());
        ExactPoint direction = ExactPoint.of(
                        witness.end().x(), witness.end().y(), witness.end().z())
                .minus(start);
        Exact lastDepth = Exact.of(0);
        Exact lastSpeed = Exact.of(1);
        for (int step = 0; step < witness.portals().size(); step++) {
            int index = witness.portals().get(step);
            Portal portal = graph.portals().get(index);
            ExactPoint normal = ExactPoint.of(
                    portal.plane().nx(), portal.plane().ny(), portal.plane().nz());
            Exact way = Exact.of(portal.back() == witness.cells().get(step) ? 1 : -1);

            // The line meets the plane at start + direction × depth / speed.
            Exact depth =
                    Exact.of(portal.plane().offset()).minus(normal.dot(start)).times(way);
            Exact speed = normal.dot(direction).times(way);
            if (!atLeastRoot(speed, GRAZING.squared().times(normal.dot(normal)).times(direction.dot(direction)))) {
                return Optional.of("it does not go forward through portal " + index);
            }
            if (depth.sign() < 0 || depth.minus(speed).sign() > 0) {
                return Optional.of("it does not reach portal " + index);
            }
            if (depth.times(lastSpeed).minus(lastDepth.times(speed)).sign() < 0) {
                return Optional.of("it meets portal " + index + " out of order");
            }
            if (!clearsEdges(graph, index, normal, start.times(speed).plus(direction.times(depth)), speed)) {
                return Optional.of("it does not pass " + graph.clearance() + " inside the edges of portal " + index);
            }
            lastDepth = depth;
            lastSpeed = speed;
        }
        return Optional.empty();
    }

    /** Whether the point {@code scaled / scale} lies its clearance to the left of each edge, seen from the front. */
    private static boolean clearsEdges(
            PortalGraph graph, int portal, ExactPoint normal, ExactPoint scaled, Exact scale) {
        double[] xyz = graph.portals().get(portal).winding().coordinates();
        for (int at = 0; at < xyz.length; at += 3) {
            int next = (at + 3) % xyz.length;
            ExactPoint corner = ExactPoint.of(xyz[at], xyz[at + 1], xyz[at + 2]);
            ExactPoint inward = normal.cross(
                    ExactPoint.of(xyz[next], xyz[next + 1], xyz[next + 2]).minus(corner));
            Exact inside = inward.dot(scaled.minus(corner.times(scale)));
            Exact clearance = Exact.of(graph.clearance(portal, at / 3));
            if (!atLeastRoot(inside, clearance.times(scale).squared().times(inward.dot(inward)))) {
                return false;
            }
        }
        return true;
    }

    /** Whether the value is positive and at least the square root of {@code square}. */
    private static boolean atLeastRoot(Exact value, Exact square) {
        return value.sign() > 0 && value.squared().minus(square).sign() >= 0;
    }
}
