package org.pvsbench.compile;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.pvsbench.geometry.BoxIndex;
import org.pvsbench.geometry.ConvexOutline;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.geometry.Winding;

/** Puts the pieces of one polygon together again wherever two of them make a convex whole. */
final class PolygonMerger {
    /** Square units. A joined polygon may be larger than its parts by rounding alone. */
    private static final double AREA_NOISE = 1e-6;

    private PolygonMerger() {}

    static List<Winding> joined(List<Winding> pieces, Plane plane) {
        List<Winding> current = pieces;
        int before = Integer.MAX_VALUE;
        while (current.size() > 1 && current.size() < before) {
            before = current.size();
            current = joinedOnce(current, plane);
        }
        return current;
    }

    private static List<Winding> joinedOnce(List<Winding> pieces, Plane plane) {
        BoxIndex index = new BoxIndex(pieces.stream().map(Winding::bounds).toList());
        BitSet used = new BitSet();
        List<Winding> joined = new ArrayList<>();
        for (int first = 0; first < pieces.size(); first = used.nextClearBit(first)) {
            used.set(first);
            Winding whole = pieces.get(first);
            for (int other : index.meeting(whole.bounds().grown(Tolerances.ON_PLANE))) {
                Winding union = used.get(other) ? null : convexUnion(whole, pieces.get(other), plane);
                if (union != null) {
                    whole = union;
                    used.set(other);
                }
            }
            joined.add(whole);
        }
        return joined;
    }

    private static @Nullable Winding convexUnion(Winding a, Winding b, Plane plane) {
        List<Vector3d> points = new ArrayList<>(a.points());
        points.addAll(b.points());
        Winding hull = ConvexOutline.of(points, plane);
        return hull != null && hull.area() <= a.area() + b.area() + AREA_NOISE ? hull : null;
    }
}
