package org.pvsbench.raster;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A square view of 90 degrees. The three axes are unit vectors, square on each other. */
public record View(Vector3dc eye, Vector3dc right, Vector3dc up, Vector3dc forward) {
    private static final List<Vector3dc> CUBE_FORWARDS = List.of(
            new Vector3d(1, 0, 0),
            new Vector3d(-1, 0, 0),
            new Vector3d(0, 1, 0),
            new Vector3d(0, -1, 0),
            new Vector3d(0, 0, 1),
            new Vector3d(0, 0, -1));

    /** Six views along the axes, which together show every direction once. */
    public static List<View> cube(Vector3dc eye) {
        return CUBE_FORWARDS.stream().map(forward -> alongAxis(eye, forward)).toList();
    }

    private static View alongAxis(Vector3dc eye, Vector3dc forward) {
        Vector3d up = forward.z() == 0 ? new Vector3d(0, 0, 1) : new Vector3d(0, 1, 0);
        return new View(eye, forward.cross(up, new Vector3d()), up, forward);
    }

    /** Whether the axes show the world as a mirror does, so that fronts of polygons run clockwise. */
    boolean isMirrored() {
        return forward.dot(
                        right.y() * up.z() - right.z() * up.y(),
                        right.z() * up.x() - right.x() * up.z(),
                        right.x() * up.y() - right.y() * up.x())
                > 0;
    }

    /** The way through a pixel's centre, of length 1 along {@code forward}. Pixel (0, 0) is at the lower left. */
    public Vector3d direction(int x, int y, int resolution, Vector3d dest) {
        return dest.set(forward).fma((2 * x + 1.0) / resolution - 1, right).fma((2 * y + 1.0) / resolution - 1, up);
    }
}
