package org.pvsbench.geometry;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Lines given by two points. */
public final class Line {
    private Line() {}

    /** Where the line meets the plane; not finite if it runs parallel. */
    public static Vector3d crossing(Vector3dc start, Vector3dc end, Plane plane) {
        double before = plane.distance(start);
        return start.lerp(end, before / (before - plane.distance(end)), new Vector3d());
    }
}
