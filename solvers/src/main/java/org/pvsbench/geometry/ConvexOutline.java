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

    /**
     * A point and its coordinates in the plane. Order and turns both come from these: if they were rounded apart, points
     * in line or doubled could cost the hull a corner.
     */
    private record Corner(double u, double v, Vector3d point) {}

    /** The hull of the points as projected on the plane, with the plane's normal; null if they lie in one line. */
    public static @Nullable Winding of(List<? extends Vector3dc> points, Plane plane) {
        return of(points, plane, 1);
    }

    /** The same where a working unit has that length. */
    public static @Nullable Winding of(List<? extends Vector3dc> points, Plane plane, double unit) {
        Vector3d u = plane.tangent();
        Vector3d v = plane.normal().cross(u);
        List<Corner> sorted = new ArrayList<>(points.size());
        for (Vector3dc point : points) {
            // Adding zero turns -0.0, which sorts before 0.0, into 0.0.
            sorted.add(new Corner(u.dot(point) + 0.0, v.dot(point) + 0.0, plane.project(point)));
        }
        sorted.sort(Comparator.comparingDouble(Corner::u).thenComparingDouble(Corner::v));

        List<Corner> hull = new ArrayList<>();
        addLeftTurns(sorted, hull);
        Collections.reverse(sorted);
        addLeftTurns(sorted, hull);
        dropFlatCorners(hull, Tolerances.OUTLINE_NOISE * unit);
        return hull.size() < 3
                ? null
                : Winding.of(hull.stream().map(Corner::point).toList());
    }

    /** One half of Andrew's monotone chain. Its last point is left for the other half to begin with. */
    private static void addLeftTurns(List<Corner> sorted, List<Corner> hull) {
        int start = hull.size();
        for (Corner corner : sorted) {
            while (hull.size() >= start + 2
                    && turn(hull.get(hull.size() - 2), hull.get(hull.size() - 1), corner) <= 0) {
                hull.remove(hull.size() - 1);
            }
            hull.add(corner);
        }
        hull.remove(hull.size() - 1);
    }

    /** An edge of next to no length has no reliable direction, and would cut the polygon when taken as a line. */
    private static void dropFlatCorners(List<Corner> hull, double noise) {
        for (int i = hull.size() - 1; i >= 0 && hull.size() > 3; i--) {
            Corner before = hull.get((i + hull.size() - 1) % hull.size());
            Corner after = hull.get((i + 1) % hull.size());
            if (turn(before, hull.get(i), after) <= noise * before.point().distance(after.point())) {
                hull.remove(i);
            }
        }
    }

    /** Twice the triangle's area, positive for a left turn. Edges from {@code b} keep a very short one's direction. */
    private static double turn(Corner a, Corner b, Corner c) {
        return (b.u() - a.u()) * (c.v() - b.v()) - (b.v() - a.v()) * (c.u() - b.u());
    }
}
