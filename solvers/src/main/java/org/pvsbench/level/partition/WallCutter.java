package org.pvsbench.level.partition;

import java.util.ArrayList;
import java.util.List;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Side;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.geometry.Winding;
import org.pvsbench.level.partition.ConvexRegion.Facet;
import org.pvsbench.scene.Portal;

/** Cuts a cell's portals out of its facets. */
final class WallCutter {
    /** Units. A portal file and its tree round differently; a strip narrower than δ beside a portal is not a wall. */
    private static final double NARROWEST_STRIP = Tolerances.CLEARANCE / 2;

    /** The cosine of the angle within which a portal and the facet that it lies on face the same way. */
    private static final double PARALLEL = 0.99;

    private WallCutter() {}

    /** The portals must lead out of the cell. The walls face into it. */
    static List<Winding> of(ConvexRegion cell, List<Portal> exits) {
        List<Winding> walls = new ArrayList<>();
        for (Facet facet : cell.facets()) {
            List<Winding> pieces = List.of(facet.polygon());
            for (Portal exit : exits) {
                if (liesOn(exit, facet.plane())) {
                    pieces = without(pieces, exit.winding().edgePlanes());
                }
            }
            walls.addAll(pieces);
        }
        walls.removeIf(wall -> wall.area() == 0);
        return walls;
    }

    private static boolean liesOn(Portal exit, Plane inwards) {
        return exit.plane().normal().dot(inwards.normal()) < -PARALLEL
                && exit.winding().side(inwards, Partition.PORTAL_MISFIT) == Side.ON
                && exit.winding().area() > 0;
    }

    private static List<Winding> without(List<Winding> pieces, List<Plane> hole) {
        List<Winding> rest = new ArrayList<>();
        for (Winding piece : pieces) {
            rest.addAll(Cutout.of(piece, hole, NARROWEST_STRIP).outside());
        }
        return rest;
    }
}
