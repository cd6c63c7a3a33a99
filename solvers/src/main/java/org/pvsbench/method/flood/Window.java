package org.pvsbench.method.flood;

/**
 * The part of a portal that lines may still pass: a convex polygon that is cut down in place. Its points run
 * anticlockwise about the normal, which is the way that sight travels.
 */
final class Window {
    private static final int FIRST_CAPACITY = 3 * 16;

    /** x, y and z of each point; {@code length} of them are in use. */
    double[] xyz = new double[FIRST_CAPACITY];

    int length;
    double nx;
    double ny;
    double nz;
    double offset;

    private double[] spare = new double[FIRST_CAPACITY];

    /** Becomes the polygon in {@code points[from..to)}, on the plane whose four numbers begin at {@code planeAt}. */
    void set(double[] points, int from, int to, double[] planes, int planeAt) {
        setPoints(points, from, to);
        nx = planes[planeAt];
        ny = planes[planeAt + 1];
        nz = planes[planeAt + 2];
        offset = planes[planeAt + 3];
    }

    void set(Window other) {
        setPoints(other.xyz, 0, other.length);
        nx = other.nx;
        ny = other.ny;
        nz = other.nz;
        offset = other.offset;
    }

    void setPoints(double[] points, int from, int to) {
        length = to - from;
        if (xyz.length < length) {
            xyz = new double[2 * length];
        }
        System.arraycopy(points, from, xyz, 0, length);
    }

    /** Keeps the part where ax + by + cz ≥ d, and returns whether there is any. If not, the window is left as it was. */
    boolean clip(double a, double b, double c, double d) {
        double[] points = xyz;
        int inside = 0;
        for (int i = 0; i < length; i += 3) {
            inside += a * points[i] + b * points[i + 1] + c * points[i + 2] >= d ? 3 : 0;
        }
        if (inside > 0 && inside < length) {
            cut(a, b, c, d);
        }
        return inside > 0;
    }

    /** Keeps the part in front of another window's plane (side 1) or behind it (-1), with a margin to spare. */
    boolean clipToSideOf(Window other, double side, double margin) {
        return clip(side * other.nx, side * other.ny, side * other.nz, side * other.offset - margin);
    }

    private void cut(double a, double b, double c, double d) {
        if (spare.length < 2 * length) {
            spare = new double[4 * length];
        }
        double[] points = xyz;
        double[] kept = spare;
        int keptLength = 0;
        double lastX = points[length - 3];
        double lastY = points[length - 2];
        double lastZ = points[length - 1];
        double lastSide = a * lastX + b * lastY + c * lastZ - d;
        for (int i = 0; i < length; i += 3) {
            double x = points[i];
            double y = points[i + 1];
            double z = points[i + 2];
            double side = a * x + b * y + c * z - d;
            if (side * lastSide < 0) {
                double share = lastSide / (lastSide - side);
                kept[keptLength++] = lastX + share * (x - lastX);
                kept[keptLength++] = lastY + share * (y - lastY);
                kept[keptLength++] = lastZ + share * (z - lastZ);
            }
            if (side >= 0) {
                kept[keptLength++] = x;
                kept[keptLength++] = y;
                kept[keptLength++] = z;
            }
            lastX = x;
            lastY = y;
            lastZ = z;
            lastSide = side;
        }
        spare = points;
        xyz = kept;
        length = keptLength;
    }
}
