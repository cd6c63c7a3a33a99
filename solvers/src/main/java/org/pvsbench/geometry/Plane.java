package org.pvsbench.geometry;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The points p with n·p = offset, for a unit normal n. As a half-space it stands for its front, n·p ≥ offset. */
public record Plane(double nx, double ny, double nz, double offset) {
    /** The plane through {@code point}; {@code normal} may have any length but zero. */
    public static Plane through(Vector3dc point, Vector3dc normal) {
        Vector3d unit = normal.div(normal.length(), new Vector3d());
        return new Plane(unit.x, unit.y, unit.z, unit.dot(point));
    }

    public Vector3d normal() {
        return new Vector3d(nx, ny, nz);
    }

    /** Positive in front. */
    public double distance(double x, double y, double z) {
        return nx * x + ny * y + nz * z - offset;
    }

    public double distance(Vector3dc point) {
        return distance(point.x(), point.y(), point.z());
    }

    public Plane flipped() {
        return new Plane(-nx, -ny, -nz, -offset);
    }

    /** This plane moved along its normal. */
    public Plane shifted(double length) {
        return new Plane(nx, ny, nz, offset + length);
    }

    /** This plane in a space that has grown by the factor about the origin. */
    public Plane scaled(double factor) {
        return new Plane(nx, ny, nz, offset * factor);
    }

    public static List<Plane> scaled(List<Plane> planes, double factor) {
        return planes.stream().map(plane -> plane.scaled(factor)).toList();
    }

    public Vector3d project(Vector3dc point) {
        return normal().mul(-distance(point)).add(point);
    }

    /** A unit vector in the plane. With {@code normal × tangent} and the normal it makes a right-handed frame. */
    public Vector3d tangent() {
        Vector3d axis = new Vector3d().setComponent(normal().absolute().minComponent(), 1);
        return axis.cross(normal()).normalize();
    }
}
