package org.pvsbench.screen;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Scene;

/**
 * Short ways from cell to cell, by Dijkstra's search. A route runs from the middle of a cell to the middle of a portal
 * and on to the middle of the next cell; cells are convex, so it never meets a wall.
 */
final class Routes {
    /** About a player's width, in working units. A narrower portal counts as a detour, so doors are preferred to slits. */
    private static final double COMFORTABLE_WIDTH = 32;

    private final PortalGraph graph;
    private final List<Vector3d> middles;
    private final double[] costOfPortal;

    private record Arrival(double cost, int cell, int portal) {}

    Routes(Scene scene) {
        graph = scene.graph();
        middles = scene.requireGeometry().cells().stream().map(Routes::middleOf).toList();
        costOfPortal = graph.portals().stream().mapToDouble(this::costOf).toArray();
    }

    /** The corners of a route, from the middle of one cell to the middle of the other; none if there is no way. */
    List<Vector3dc> between(int from, int to) {
        boolean[] reached = new boolean[graph.cellCount()];
        int[] portalInto = new int[graph.cellCount()];
        PriorityQueue<Arrival> queue =
                new PriorityQueue<>(Comparator.comparingDouble(Arrival::cost).thenComparingInt(Arrival::portal));
        queue.add(new Arrival(0, from, -1));
        while (!queue.isEmpty() && !reached[to]) {
            Arrival arrival = queue.remove();
            if (!reached[arrival.cell()]) {
                reached[arrival.cell()] = true;
                portalInto[arrival.cell()] = arrival.portal();
                for (int portal : graph.portalsOf(arrival.cell())) {
                    int beyond = graph.portals().get(portal).beyond(arrival.cell());
                    if (!reached[beyond] && Double.isFinite(costOfPortal[portal])) {
                        queue.add(new Arrival(arrival.cost() + costOfPortal[portal], beyond, portal));
                    }
                }
            }
        }
        return reached[to] ? trace(from, to, portalInto) : List.of();
    }

    private List<Vector3dc> trace(int from, int to, int[] portalInto) {
        List<Vector3dc> corners = new ArrayList<>(List.of(middles.get(to)));
        for (int cell = to; cell != from; ) {
            Portal portal = graph.portals().get(portalInto[cell]);
            cell = portal.beyond(cell);
            corners.add(portal.winding().center());
            corners.add(middles.get(cell));
        }
        Collections.reverse(corners);
        return corners;
    }

    private double costOf(Portal portal) {
        Vector3d middle = portal.winding().center();
        double width = portal.winding().width();
        double length = middle.distance(middles.get(portal.back())) + middle.distance(middles.get(portal.front()));
        return width < 2 * Tolerances.CLEARANCE * graph.unit()
                ? Double.POSITIVE_INFINITY
                : length * Math.max(1, COMFORTABLE_WIDTH * graph.unit() / width);
    }

    /** Not a number for a cell with no corners, which closes its portals to routes. */
    private static Vector3d middleOf(Cell cell) {
        Vector3d sum = new Vector3d();
        cell.corners().forEach(sum::add);
        return sum.div(cell.corners().size());
    }
}
