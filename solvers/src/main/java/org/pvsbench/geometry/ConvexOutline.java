package org.pvsbench.geometry;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Makes a flat, strictly convex polygon of points that rounding has left slightly bent, doubled or dented. */
public final class ConvexOutline {
    private ConvexOutline() {}

    /** The hull of the points as projected on the plane, with the plane's normal; null if they lie in one line. */
    public static @Nullable Winding of(List<? extends Vector3dc> points, Plane plane) {
        Vector3d normal = plane.normal();
        Vector3d u = plane.tangent();
        Vector3d v = plane.normal().cross(u);
        List<Vector3d> sorted = new ArrayList<>(points.size());
        for (Vector3dc point : points) {
            sorted.add(plane.project(point));
        }
        sorted.sort(Comparator.<Vector3d>comparingDouble(u::dot).thenComparingDouble(v::dot));

        List<Vector3d> hull = new ArrayList<>();
        addLeftTurns(sorted, normal, hull);
        Collections.reverse(sorted);
        addLeftTurns(sorted, normal, hull);
        dropFlatCorners(hull, normal);
        return hull.size() < 3 ? null : Winding.of(hull);
    }

    /** One half of Andrew's monotone chain. Its last point is left for the other half to begin with. */
    private static void addLeftTurns(List<Vector3d> sorted, Vector3d normal, List<Vector3d> hull) {
        int start = hull.size();
        for (Vector3d point : sorted) {
            while (hull.size() >= start + 2
                    && turn(hull.get(hull.size() - 2), hull.get(hull.size() - 1), point, normal) <= 0) {
                hull.remove(hull.size() - 1);
            }
            hull.add(point);
        }
        hull.remove(hull.size() - 1);
    }

    /** An edge of next to no length has no reliable direction, and would cut the polygon when taken as a line. */
    private static void dropFlatCorners(List<Vector3d> hull, Vector3d normal) {
        for (int i = hull.size() - 1; i >= 0 && hull.size() > 3; i--) {
            Vector3d before = hull.get((i + hull.size() - 1) % hull.size());
            Vector3d after = hull.get((i + 1) % hull.size());
            if (turn(before, hull.get(i), after, normal) <= Tolerances.OUTLINE_NOISE * before.distance(after)) {
                hull.remove(i);
            }
        }
    }

    /** Twice the triangle's area, positive for a left turn. */
    private static double turn(Vector3dc a, Vector3dc b, Vector3dc c, Vector3dc normal) {
        return b.sub(a, new Vector3d()).cross(c.sub(a, new Vector3d())).dot(normal);
    }
}
