package org.pvsbench.proof.chain;

import org.joml.Vector3d;

/**
 * Where one end of the lines may still lie: a convex polygon that is cut down in place, and may shrink to a point.
 *
 * <p>A corner takes five numbers: x, y and z, its <i>height</i> on this end's side of the exit being passed, and its
 * <i>depth</i> inside the edge being passed. Every method allows for the true end being {@code doubt} away.
 */
final class EndPolygon {
    private static final int STRIDE = 5;
    private static final int HEIGHT = 3;
    private static final int DEPTH = 4;

    /** Forgoing a cut loses no line, and corners make every later step dearer. */
    private static final int MOST_CORNERS = 10;

    /** A corner less than this many doubts high gives no usable slope. */
    private static final double LOW = 64;

    private double[] corners = new double[STRIDE * MOST_CORNERS];
    private double[] spare = new double[0];
    private int length;

    void set(double[] xyz) {
        resize(xyz.length / 3 * STRIDE);
        for (int at = 0, from = 0; at < length; at += STRIDE, from += 3) {
            corners[at] = xyz[from];
            corners[at + 1] = xyz[from + 1];
            corners[at + 2] = xyz[from + 2];
        }
    }

    void set(EndPolygon other) {
        resize(other.length);
        System.arraycopy(other.corners, 0, corners, 0, length);
    }

    private void resize(int newLength) {
        length = newLength;
        if (corners.length < length) {
            corners = new double[length];
        }
    }

    /** x, y and z of each corner in turn. */
    double[] coordinates() {
        double[] xyz = new double[length / STRIDE * 3];
        for (int at = 0; at < length; at += STRIDE) {
            System.arraycopy(corners, at, xyz, at / STRIDE * 3, 3);
        }
        return xyz;
    }

    Vector3d center() {
        Vector3d sum = new Vector3d();
        for (int at = 0; at < length; at += STRIDE) {
            sum.add(corners[at], corners[at + 1], corners[at + 2]);
        }
        return sum.mul((double) STRIDE / length);
    }

    void shrinkToCenter() {
        Vector3d center = center();
        corners[0] = center.x;
        corners[1] = center.y;
        corners[2] = center.z;
        length = STRIDE;
    }

    /** Keeps the part in front of the first plane (side 1) or behind it (-1), and returns whether there is any. */
    boolean keepSide(double[] planes, double side, double doubt) {
        double[] points = corners;
        double lowest = 0;
        for (int at = 0; at < length; at += STRIDE) {
            double height = side
                    * (planes[0] * points[at] + planes[1] * points[at + 1] + planes[2] * points[at + 2] - planes[3]);
            points[at + HEIGHT] = height;
            lowest = Math.min(lowest, height);
        }
        return lowest >= -doubt || cut(0, 1, doubt);
    }

    /** Measures the depths inside the edge whose plane begins at {@code edge}, and returns whether all are positive. */
    boolean isInside(double[] planes, int edge) {
        double[] points = corners;
        double least = 0;
        for (int at = 0; at < length; at += STRIDE) {
            double depth = planes[edge] * points[at]
                    + planes[edge + 1] * points[at + 1]
                    + planes[edge + 2] * points[at + 2]
                    - planes[edge + 3];
            points[at + DEPTH] = depth;
            least = Math.min(least, depth);
        }
        return least == 0;
    }

    /** A slope such that depth is less than slope × height wherever this end lies, or infinity if none is found. */
    double steepest(double doubt) {
        double[] points = corners;
        double low = LOW * doubt;
        double slope = Double.NEGATIVE_INFINITY;
        double lowest = Double.POSITIVE_INFINITY;
        boolean anyLow = false;
        for (int at = 0; at < length; at += STRIDE) {
            double height = points[at + HEIGHT];
            if (height > low) {
                slope = Math.max(slope, (points[at + DEPTH] + doubt) / height);
                lowest = Math.min(lowest, height);
            } else {
                anyLow = true;
            }
        }
        slope += Math.abs(slope) * (2 * doubt / lowest);
        for (int at = 0; anyLow && at < length; at += STRIDE) {
            double height = points[at + HEIGHT];
            if (height <= low && !(points[at + DEPTH] + doubt * (1 + Math.abs(slope)) <= slope * height)) {
                return Double.POSITIVE_INFINITY;
            }
        }
        return slope;
    }

    /** Keeps the part from which a line to the other end, whose slope is given, can pass inside the edge. */
    boolean keepInside(double otherSlope, double doubt) {
        if (otherSlope == Double.POSITIVE_INFINITY) {
            return true;
        }
        double[] points = corners;
        double allowance = doubt * (1 + Math.abs(otherSlope));
        double least = 0;
        for (int at = 0; at < length; at += STRIDE) {
            least = Math.min(least, points[at + DEPTH] + otherSlope * points[at + HEIGHT]);
        }
        return least >= -allowance || cut(1, otherSlope, allowance);
    }

    /** Keeps the part where a × depth + b × height + c ≥ 0, and returns whether there is any. */
    private boolean cut(double a, double b, double c) {
        if (spare.length < 2 * length) {
            spare = new double[2 * length];
        }
        double[] points = corners;
        double[] kept = spare;
        int keptLength = 0;
        int last = length - STRIDE;
        double lastValue = a * points[last + DEPTH] + b * points[last + HEIGHT] + c;
        for (int at = 0; at < length; last = at, at += STRIDE) {
            double value = a * points[at + DEPTH] + b * points[at + HEIGHT] + c;
            if ((value < 0) != (lastValue < 0)) {
                keptLength = addBetween(last, at, lastValue / (lastValue - value), keptLength);
            }
            if (!(value < 0)) {
                keptLength = addBetween(at, at, 0, keptLength);
            }
            lastValue = value;
        }
        if (keptLength <= Math.max(length, STRIDE * MOST_CORNERS)) {
            spare = points;
            corners = kept;
            length = keptLength;
        }
        return keptLength > 0;
    }

    private int addBetween(int from, int to, double share, int at) {
        double[] points = corners;
        spare[at] = points[from] + share * (points[to] - points[from]);
        spare[at + 1] = points[from + 1] + share * (points[to + 1] - points[from + 1]);
        spare[at + 2] = points[from + 2] + share * (points[to + 2] - points[from + 2]);
        spare[at + HEIGHT] = points[from + HEIGHT] + share * (points[to + HEIGHT] - points[from + HEIGHT]);
        return at + STRIDE;
    }
}
