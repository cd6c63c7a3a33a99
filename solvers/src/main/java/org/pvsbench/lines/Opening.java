package org.pvsbench.lines;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.geometry.Winding;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;

/**
 * The part of a portal that lines may pass, as seen from one of its cells.
 *
 * @param portal index into {@link PortalGraph#portals()}
 * @param beyond the cell that it leads to
 * @param plane faces that cell
 * @param window the portal less its margin, with the plane's normal
 * @param edges the portal's edge planes, moved inwards by the margin: the window is in front of them all
 */
public record Opening(int portal, int beyond, Plane plane, Winding window, List<Plane> edges) {
    /** A length above any rounding error in where a line meets a plane, so that an exact check agrees with ours. */
    static final double ROUNDING = 1e-6;

    /** The length that lines keep from a portal's edges. */
    public static final double MARGIN = Tolerances.CLEARANCE + ROUNDING;

    /** For each cell its openings, largest first. A portal too narrow for any line has none. */
    public static List<List<Opening>> ofCells(PortalGraph graph) {
        List<List<Opening>> cells = new ArrayList<>();
        for (int cell = 0; cell < graph.cellCount(); cell++) {
            cells.add(new ArrayList<>());
        }
        record Sized(int index, Winding window, double area) {}
        List<Sized> passable = new ArrayList<>();
        for (int index = 0; index < graph.portals().size(); index++) {
            Winding window = graph.portals().get(index).winding().inset(MARGIN);
            if (window != null) {
                passable.add(new Sized(index, window, window.area()));
            }
        }
        passable.sort(Comparator.comparingDouble(Sized::area).reversed());
        for (Sized sized : passable) {
            Portal portal = graph.portals().get(sized.index());
            List<Plane> edges = portal.winding().edgePlanes().stream()
                    .map(edge -> edge.shifted(MARGIN))
                    .toList();
            cells.get(portal.back())
                    .add(new Opening(sized.index(), portal.front(), portal.plane(), sized.window(), edges));
            cells.get(portal.front())
                    .add(new Opening(
                            sized.index(),
                            portal.back(),
                            portal.plane().flipped(),
                            sized.window().reversed(),
                            edges));
        }
        return cells;
    }
}
