package org.pvsbench.proof.chain;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Winding;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;

/** The portals that lines could pass, by cell. It never changes, so threads share one. */
public final class Passages {
    /** 64 times the rounding of one operation: more than any single cut, plane or distance can be off by. */
    private static final double ROUNDING_PER_UNIT = 0x1p-47;

    /** Roundings set aside for what goes into a condition: its two planes, and the distances from them. */
    private static final int SPARE_ROUNDINGS = 16;

    private final PortalGraph graph;
    private final double leastClearance;
    private final double rounding;
    private final double firstDoubt;
    private final List<List<Passage>> leaving = new ArrayList<>();
    private final List<List<Passage>> entering = new ArrayList<>();

    public Passages(PortalGraph graph) {
        this(graph, 0);
    }

    /** For lines that also stay {@code leastClearance} inside every edge but a seam. */
    public Passages(PortalGraph graph, double leastClearance) {
        this.leastClearance = leastClearance;
        this.graph = graph;
        rounding = ROUNDING_PER_UNIT * reach(graph);
        int mostEdges = graph.portals().stream()
                .mapToInt(portal -> portal.winding().size())
                .max()
                .orElse(0);
        firstDoubt = (SPARE_ROUNDINGS + mostEdges) * rounding;
        for (int cell = 0; cell < graph.cellCount(); cell++) {
            leaving.add(new ArrayList<>());
            entering.add(new ArrayList<>());
        }
        for (int index = 0; index < graph.portals().size(); index++) {
            addBothWays(index);
        }
    }

    PortalGraph graph() {
        return graph;
    }

    /** A length that bounds the error of one step anywhere in the level. */
    double rounding() {
        return rounding;
    }

    /** A length that bounds the error of a window, which is cut once for each edge. Windows are this much too large. */
    double firstDoubt() {
        return firstDoubt;
    }

    List<Passage> leaving(int cell) {
        return leaving.get(cell);
    }

    List<Passage> entering(int cell) {
        return entering.get(cell);
    }

    private static double reach(PortalGraph graph) {
        double reach = graph.sightUnit();
        for (Portal portal : graph.portals()) {
            Box box = portal.winding().bounds();
            reach = Math.max(
                    reach, box.min().absolute().max(box.max().absolute()).length());
        }
        return reach;
    }

    /** The window is cut from the plane itself, so nothing here assumes that the portal's corners lie flat. */
    private void addBothWays(int index) {
        Portal portal = graph.portals().get(index);
        List<Plane> edges = edgePlanes(index);
        Winding window = edges.size() < 3
                ? null
                : Winding.covering(portal.plane(), portal.winding().bounds(), graph.unit());
        for (Plane edge : edges) {
            window = window == null ? null : window.clip(edge.shifted(-firstDoubt), 0);
        }
        if (window != null) {
            add(index, portal.back(), portal.front(), portal.plane(), window, edges);
            add(index, portal.front(), portal.back(), portal.plane().flipped(), window, edges);
        }
    }

    private List<Plane> edgePlanes(int index) {
        Portal portal = graph.portals().get(index);
        List<Vector3d> corners = portal.winding().points();
        List<Plane> edges = new ArrayList<>();
        for (int i = 0; i < corners.size(); i++) {
            Vector3d edge = corners.get((i + 1) % corners.size()).sub(corners.get(i), new Vector3d());
            Vector3d inward = portal.plane().normal().cross(edge);
            if (inward.lengthSquared() > 0) {
                double clearance = graph.isSeam(index, i) ? 0 : Math.max(leastClearance, graph.clearance(index, i));
                edges.add(Plane.through(corners.get(i), inward).shifted(clearance));
            }
        }
        return edges;
    }

    private void add(int portal, int from, int to, Plane plane, Winding window, List<Plane> edges) {
        List<Condition> conditions =
                edges.stream().map(edge -> new Condition(plane, edge)).toList();
        Passage passage = new Passage(portal, from, to, plane, window, conditions);
        leaving.get(from).add(passage);
        entering.get(to).add(passage);
    }
}
