package org.pvsbench.lines;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Winding;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;

/**
 * A portal taken one way, out of a cell.
 *
 * @param portal index into {@link PortalGraph#portals()}
 * @param from the cell that it leaves
 * @param into the cell that it leads to
 * @param plane faces that cell
 * @param window the part that lines may pass, with the plane's normal
 * @param edges the portal's edge planes, moved inwards to bound the window
 * @param middle the centre of a sphere round the window
 * @param radius that sphere's radius
 */
public record Exit(
        int portal,
        int from,
        int into,
        Plane plane,
        Winding window,
        List<Plane> edges,
        Vector3dc middle,
        double radius) {
    /** The portal taken from its back to its front. */
    public static Exit of(PortalGraph graph, int index, Winding window, List<Plane> edges) {
        Portal portal = graph.portals().get(index);
        Vector3dc middle = window.center();
        double radius = 0;
        for (int corner = 0; corner < window.size(); corner++) {
            radius = Math.max(radius, middle.distance(window.x(corner), window.y(corner), window.z(corner)));
        }
        return new Exit(index, portal.back(), portal.front(), portal.plane(), window, edges, middle, radius);
    }

    public Exit reversed() {
        return new Exit(
                portal, /* from= */ into, /* into= */ from, plane.flipped(), window.reversed(), edges, middle, radius);
    }

    /**
     * For each cell the exits that samplers use, largest first. A line in their windows has the whole of δ at every edge
     * but a seam, and a little to spare for rounding. A lone portal too narrow for that is left to the exact search.
     */
    public static List<List<Exit>> ofCells(PortalGraph graph) {
        double rounding = WalkLimits.of(graph).rounding();
        record Sized(Exit exit, double area) {}
        List<Sized> passable = new ArrayList<>();
        for (int index = 0; index < graph.portals().size(); index++) {
            int portal = index;
            IntToDoubleFunction margin = edge -> graph.isSeam(portal, edge) ? rounding : graph.clearance() + rounding;
            Winding whole = graph.portals().get(portal).winding();
            Winding window = whole.inset(margin);
            if (window != null) {
                passable.add(new Sized(of(graph, portal, window, whole.edgePlanes(margin)), window.area()));
            }
        }
        passable.sort(Comparator.comparingDouble(Sized::area).reversed());
        List<List<Exit>> cells = Stream.<List<Exit>>generate(ArrayList::new)
                .limit(graph.cellCount())
                .toList();
        for (Sized sized : passable) {
            cells.get(sized.exit().from()).add(sized.exit());
            cells.get(sized.exit().into()).add(sized.exit().reversed());
        }
        return cells;
    }
}
