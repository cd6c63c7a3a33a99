package org.pvsbench.screen;

import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.raster.View;

/**
 * An upright camera with a square view of 90 degrees. It names no cell, so it outlives a recompile of its level.
 *
 * @param yawDegrees from the x axis towards the y axis
 * @param pitchDegrees above the horizon; z is up
 */
public record Camera(double x, double y, double z, double yawDegrees, double pitchDegrees) {
    /** The distance to the frustum's near plane: next to nothing, on any scale. */
    private static final double NEAR = 0x1p-60;

    public static Camera at(Vector3dc eye, double yawDegrees, double pitchDegrees) {
        return new Camera(eye.x(), eye.y(), eye.z(), yawDegrees, pitchDegrees);
    }

    public Vector3d eye() {
        return new Vector3d(x, y, z);
    }

    /** From the level's coordinates to OpenGL's clip space, with no far plane. */
    public Matrix4d viewProjection() {
        View view = view();
        return new Matrix4d()
                .setFrustum(-NEAR, NEAR, -NEAR, NEAR, NEAR, Double.POSITIVE_INFINITY)
                .lookAlong(view.forward(), view.up())
                .translate(-x, -y, -z);
    }

    View view() {
        double yaw = StrictMath.toRadians(yawDegrees);
        double pitch = StrictMath.toRadians(pitchDegrees);
        Vector3d forward = new Vector3d(StrictMath.cos(yaw), StrictMath.sin(yaw), 0)
                .mul(StrictMath.cos(pitch))
                .add(0, 0, StrictMath.sin(pitch));
        Vector3d right = new Vector3d(StrictMath.sin(yaw), -StrictMath.cos(yaw), 0);
        return new View(eye(), right, right.cross(forward, new Vector3d()), forward);
    }
}
