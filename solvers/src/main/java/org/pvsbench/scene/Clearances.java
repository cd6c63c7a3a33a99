package org.pvsbench.scene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.BoxIndex;
import org.pvsbench.geometry.Winding;

/** Works out how far a line must stay inside each edge of each portal, as {@link PortalGraph} defines it. */
final class Clearances {
    /** A convex polygon holds a circle whose radius is a third of its width, so this always leaves room for a line. */
    private static final double SHARE_OF_WIDTH = 0.25;

    private Clearances() {}

    /** For each portal, the clearance of each edge. */
    static double[][] of(List<Portal> portals, double clearance) {
        double[][] clearances = new double[portals.size()][];
        for (int index = 0; index < clearances.length; index++) {
            Winding winding = portals.get(index).winding();
            clearances[index] = new double[winding.size()];
            double width = winding.width();
            Arrays.fill(clearances[index], width > 0 ? Math.min(clearance, SHARE_OF_WIDTH * width) : clearance);
        }
        for (List<Integer> pieces : byCells(portals)) {
            if (pieces.size() > 1) {
                openSeams(
                        pieces.stream()
                                .map(index -> portals.get(index).winding())
                                .toList(),
                        pieces.stream().map(index -> clearances[index]).toList(),
                        clearance);
            }
        }
        return clearances;
    }

    /** The portals that join the same two cells, which are the pieces of one opening. */
    static Collection<List<Integer>> byCells(List<Portal> portals) {
        Map<Long, List<Integer>> pieces = new LinkedHashMap<>();
        for (int index = 0; index < portals.size(); index++) {
            Portal portal = portals.get(index);
            long cells = (long) Math.min(portal.back(), portal.front()) * Integer.MAX_VALUE
                    + Math.max(portal.back(), portal.front());
            pieces.computeIfAbsent(cells, key -> new ArrayList<>(1)).add(index);
        }
        return pieces.values();
    }

    private static void openSeams(List<Winding> pieces, List<double[]> clearances, double gap) {
        BoxIndex index = new BoxIndex(pieces.stream().map(Winding::bounds).toList());
        for (int piece = 0; piece < pieces.size(); piece++) {
            Winding winding = pieces.get(piece);
            for (int edge = 0; edge < winding.size(); edge++) {
                Vector3d from = winding.point(edge);
                Vector3d to = winding.point((edge + 1) % winding.size());
                Vector3d middle = from.lerp(to, 0.5, new Vector3d());
                Vector3d inward = winding.areaVector().cross(to.sub(from));
                if (Arrays.stream(index.meeting(Box.around(List.of(middle)).grown(gap)))
                        .mapToObj(pieces::get)
                        .anyMatch(other -> other.center().sub(middle).dot(inward) < 0 && touches(other, middle, gap))) {
                    clearances.get(piece)[edge] = 0;
                }
            }
        }
    }

    private static boolean touches(Winding piece, Vector3d point, double gap) {
        return Math.abs(piece.plane().distance(point)) <= gap
                && piece.edgePlanes().stream().allMatch(edge -> edge.distance(point) >= -gap);
    }
}
