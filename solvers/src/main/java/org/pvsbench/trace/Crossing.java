package org.pvsbench.trace;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.scene.Triangles;

/**
 * How a line passes one triangle, in doubles. Everything is measured from the line's origin, so the distance of the
 * scene from (0, 0, 0) costs no accuracy.
 *
 * <p>Each sign is that of a determinant of three vectors. Its six products are each at most the product of the
 * vectors' greatest coordinates. The vectors carry at most 12 roundings between them and the arithmetic adds 5, so
 * 6 × 17 roundings of that product bound the error. The least normal double covers what underflow takes.
 */
final class Crossing {
    /** 128 roundings of a double. */
    static final double ROUNDING = 0x1p-46;

    private final Triangles triangles;
    private final Vector3d toCorner = new Vector3d();
    private final Vector3d firstEdge = new Vector3d();
    private final Vector3d secondEdge = new Vector3d();

    // The barycentric coordinates of the crossing and its distance are these, divided by `approach`.
    private double weightU;
    private double weightV;
    private double height;
    private double approach;

    private double errorU;
    private double errorV;
    private double heightError;
    private double approachError;

    Crossing(Triangles triangles) {
        this.triangles = triangles;
    }

    /** @param size at least the magnitude of the direction, which may be wrong by 8 roundings of this */
    void measure(int triangle, Vector3dc origin, Vector3dc direction, double size) {
        load(triangles.vertex(triangle, 0), triangles.vertex(triangle, 1), triangles.vertex(triangle, 2));
        measureLoaded(origin, direction, size);
    }

    /** The same for the triangle that the traversal last offered. */
    void measure(Traversal traversal, Vector3dc origin, Vector3dc direction, double size) {
        load(traversal.vertex(0), traversal.vertex(1), traversal.vertex(2));
        measureLoaded(origin, direction, size);
    }

    private void load(int first, int second, int third) {
        position(first, toCorner);
        position(second, firstEdge).sub(toCorner);
        position(third, secondEdge).sub(toCorner);
    }

    private Vector3d position(int vertex, Vector3d dest) {
        return dest.set(
                triangles.coordinate(vertex, 0), triangles.coordinate(vertex, 1), triangles.coordinate(vertex, 2));
    }

    private void measureLoaded(Vector3dc origin, Vector3dc direction, double size) {
        Vector3d a = toCorner;
        Vector3d e = firstEdge;
        Vector3d f = secondEdge;
        a.sub(origin);
        double normalX = e.y * f.z - e.z * f.y;
        double normalY = e.z * f.x - e.x * f.z;
        double normalZ = e.x * f.y - e.y * f.x;
        double momentX = a.y * direction.z() - a.z * direction.y();
        double momentY = a.z * direction.x() - a.x * direction.z();
        double momentZ = a.x * direction.y() - a.y * direction.x();
        height = -(normalX * a.x + normalY * a.y + normalZ * a.z);
        approach = -(normalX * direction.x() + normalY * direction.y() + normalZ * direction.z());
        weightU = -(momentX * f.x + momentY * f.y + momentZ * f.z);
        weightV = momentX * e.x + momentY * e.y + momentZ * e.z;
        double sizeA = ROUNDING * magnitude(a);
        double sizeE = magnitude(e);
        double sizeF = magnitude(f);
        errorU = sizeA * sizeF * size + Double.MIN_NORMAL;
        errorV = sizeA * sizeE * size + Double.MIN_NORMAL;
        heightError = sizeA * sizeE * sizeF + Double.MIN_NORMAL;
        approachError = ROUNDING * sizeE * sizeF * size + Double.MIN_NORMAL;
    }

    /** Whether the endless line is surely left of one edge and right of another. */
    boolean surelyMisses() {
        double weightW = approach - weightU - weightV;
        double errorW = approachError + errorU + errorV;
        double least = Math.min(Math.min(weightU + errorU, weightV + errorV), weightW + errorW);
        double most = Math.max(Math.max(weightU - errorU, weightV - errorV), weightW - errorW);
        return Math.min(most, -least) > 0;
    }

    /** 1 if the origin is before the triangle's plane, -1 if it is behind, and 0 if that is in doubt. */
    int originSide() {
        return sign(height, heightError);
    }

    /** The same for the origin plus the direction. */
    int endSide() {
        return sign(height - approach, heightError + approachError);
    }

    /** Whether the line may be parallel to the plane. The next four mean nothing if so. */
    boolean isEdgeOn() {
        return Math.abs(approach) <= approachError;
    }

    boolean meetsFront() {
        return approach > 0;
    }

    /** In steps of the direction. */
    double distance() {
        return height / approach;
    }

    double u() {
        return weightU / approach;
    }

    double v() {
        return weightV / approach;
    }

    private static int sign(double value, double error) {
        return value > error ? 1 : value < -error ? -1 : 0;
    }

    static double magnitude(Vector3dc vector) {
        return magnitude(vector.x(), vector.y(), vector.z());
    }

    static double magnitude(double x, double y, double z) {
        return Math.max(Math.max(Math.abs(x), Math.abs(y)), Math.abs(z));
    }
}
