package org.pvsbench.scene;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The directions in which the cameras of a view cell look: a pyramid with four sides, the same from every point of the
 * cell, with no near or far plane.
 *
 * @param forward of length 1
 * @param up of length 1, at right angles to {@code forward}
 * @param halfWidth the tangent of half the horizontal field of view
 * @param halfHeight the tangent of half the vertical field of view
 */
public record Frustum(Vector3dc forward, Vector3dc up, double halfWidth, double halfHeight) {
    public Frustum {
        forward = new Vector3d(forward);
        up = new Vector3d(up);
    }

    public Vector3d right() {
        return new Vector3d(forward).cross(up);
    }

    /** The sides' inward normals, which define the frustum: a direction is inside if no dot product is negative. */
    public List<Vector3dc> sides() {
        return List.of(
                right().fma(halfWidth, forward),
                right().negate().fma(halfWidth, forward),
                new Vector3d(up).fma(halfHeight, forward),
                new Vector3d(up).negate().fma(halfHeight, forward));
    }
}
