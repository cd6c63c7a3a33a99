package org.pvsbench.proof.checker;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.scene.Triangles;

/** A point or direction in doubles. It is immutable, so that each formula of a checker reads as it is written. */
public record DoublePoint(double x, double y, double z) {
    /**
     * A bound on what rounding does to a formula of up to 30 operations, as a share of the sizes that enter it: 32 times
     * the error of one operation.
     */
    static final double ROUNDING = 0x1p-48;

    public static DoublePoint of(Vector3dc point) {
        return new DoublePoint(point.x(), point.y(), point.z());
    }

    /** Adding 0 makes the two zeros one, so that vertices at one place are equal. */
    public static DoublePoint ofVertex(Triangles triangles, int vertex) {
        return new DoublePoint(
                triangles.coordinate(vertex, 0) + 0.0,
                triangles.coordinate(vertex, 1) + 0.0,
                triangles.coordinate(vertex, 2) + 0.0);
    }

    public static DoublePoint ofCorner(Triangles triangles, int triangle, int corner) {
        return ofVertex(triangles, triangles.vertex(triangle, corner));
    }

    public double get(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    public DoublePoint plus(DoublePoint other) {
        return new DoublePoint(x + other.x, y + other.y, z + other.z);
    }

    public DoublePoint minus(DoublePoint other) {
        return new DoublePoint(x - other.x, y - other.y, z - other.z);
    }

    public DoublePoint times(double factor) {
        return new DoublePoint(x * factor, y * factor, z * factor);
    }

    public double dot(DoublePoint other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public DoublePoint cross(DoublePoint other) {
        return new DoublePoint(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    /** The sum of the coordinates' magnitudes, which is at least the length. */
    public double size() {
        return Math.abs(x) + Math.abs(y) + Math.abs(z);
    }

    public DoublePoint min(DoublePoint other) {
        return new DoublePoint(Math.min(x, other.x), Math.min(y, other.y), Math.min(z, other.z));
    }

    public DoublePoint max(DoublePoint other) {
        return new DoublePoint(Math.max(x, other.x), Math.max(y, other.y), Math.max(z, other.z));
    }

    /** Orders by x, then y, then z. Points of one line are thus ordered along it. */
    public boolean precedes(DoublePoint other) {
        return x != other.x ? x < other.x : y != other.y ? y < other.y : z < other.z;
    }

    public Vector3d toVector() {
        return new Vector3d(x, y, z);
    }

    ExactPoint exact() {
        return ExactPoint.of(x, y, z);
    }
}
