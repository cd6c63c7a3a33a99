package org.pvsbench.proof.audit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Line;
import org.pvsbench.geometry.Plane;
import org.pvsbench.proof.checker.WitnessChecker;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Witness;

/** A witness for its first and last cell, whose segment may reach beyond them. */
final class PairWitness {
    /** Working units. The farthest that an end is put from its portal, so that it shows where the hole is. */
    private static final double DEEPEST = 16;

    private final PortalGraph graph;
    private final Witness witness;
    private final double clearance;
    private final Vector3d tightest;

    PairWitness(PortalGraph graph, Witness witness) {
        this.graph = graph;
        this.witness = witness;
        double least = Double.POSITIVE_INFINITY;
        tightest = crossing(0);
        for (int step = 0; step < witness.portals().size(); step++) {
            Vector3d crossing = crossing(step);
            int index = witness.portals().get(step);
            // A seam is no edge of the opening, so it is moved out of reach.
            for (Plane edge :
                    portal(step).winding().edgePlanes(corner -> graph.isSeam(index, corner) ? -Double.MAX_VALUE : 0)) {
                if (edge.distance(crossing) < least) {
                    least = edge.distance(crossing);
                    tightest.set(crossing);
                }
            }
        }
        clearance = least;
    }

    /** The stretch of a witness from its cell at one step to that at another, which may come earlier. */
    static PairWitness along(PortalGraph graph, Witness whole, int from, int to) {
        int low = Math.min(from, to);
        int high = Math.max(from, to);
        List<Integer> cells = new ArrayList<>(whole.cells().subList(low, high + 1));
        List<Integer> portals = new ArrayList<>(whole.portals().subList(low, high));
        if (from < to) {
            return new PairWitness(graph, new Witness(whole.start(), whole.end(), cells, portals));
        }
        Collections.reverse(cells);
        Collections.reverse(portals);
        return new PairWitness(graph, new Witness(whole.end(), whole.start(), cells, portals));
    }

    int viewer() {
        return witness.cells().get(0);
    }

    int target() {
        return witness.cells().get(witness.portals().size());
    }

    double clearance() {
        return clearance;
    }

    /** Where it has no more than its clearance. */
    Vector3dc tightest() {
        return tightest;
    }

    /** The same line with its ends in the two cells. If moving them rounds its clearance away, they stay. */
    Witness trimmed(Optional<Geometry> geometry) {
        Vector3d way = witness.end().sub(witness.start(), new Vector3d()).normalize();
        Vector3d start = pointIn(viewer(), crossing(0), way.negate(new Vector3d()), geometry);
        Vector3d end = pointIn(target(), crossing(witness.portals().size() - 1), way, geometry);
        Witness trimmed = new Witness(start, end, witness.cells(), witness.portals());
        return WitnessChecker.fault(graph, trimmed).isEmpty() ? trimmed : witness;
    }

    /** The deepest of some points along the way that is open space of the cell, or failing that in the cell at all. */
    private Vector3d pointIn(int cell, Vector3dc door, Vector3dc way, Optional<Geometry> geometry) {
        Vector3d fallback = door.fma(graph.clearance() / 2, way, new Vector3d());
        for (double depth = DEEPEST * graph.unit();
                geometry.isPresent() && depth > graph.clearance() / 1024;
                depth /= 2) {
            Vector3d point = door.fma(depth, way, new Vector3d());
            Vector3d beyond = door.fma(2 * depth, way, new Vector3d());
            if (geometry.get().cellAt(point) == cell && geometry.get().cellAt(beyond) == cell) {
                if (!geometry.get().tree().leafAt(point.x, point.y, point.z).solid()) {
                    return point;
                }
                fallback = geometry.get().cellAt(fallback) == cell ? fallback : point;
            }
        }
        return fallback;
    }

    private Portal portal(int step) {
        return graph.portals().get(witness.portals().get(step));
    }

    private Vector3d crossing(int step) {
        return Line.crossing(witness.start(), witness.end(), portal(step).plane());
    }
}
