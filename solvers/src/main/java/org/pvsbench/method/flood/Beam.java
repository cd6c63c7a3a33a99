package org.pvsbench.method.flood;

/**
 * The space that lines through two windows can reach beyond the second, bounded by separating planes.
 *
 * <p>A separator has the first window behind it and the second in front. A line through both is on its way from back
 * to front, so it stays in front ever after. Each edge of either window gives at most one: the plane turned about that
 * edge until it touches the other window. Together they bound the beam exactly.
 */
final class Beam {
    /** Below this squared length, rounding may have turned an edge so far that its own window pokes out of it. */
    private static final double SHORT_EDGE_SQUARED = 1e-4;

    /** A point lower than this length above a window's plane gives no usable slope. */
    private static final double LOW_POINT = 1e-7;

    /** a, b, c and d of each half-space ax + by + cz ≥ d. The normals are not of unit length. */
    private double[] planes = new double[4 * 32];

    private int length;
    private double[] heights = new double[3 * 16];

    /** Becomes all of space. */
    void open() {
        length = 0;
    }

    /** Becomes the beam of sight that passes {@code source} and then {@code pass}. */
    void spanForwards(Window source, Window pass) {
        span(source, pass, 1);
    }

    /** Becomes the beam of sight that comes back through {@code target} and then {@code pass}. */
    void spanBackwards(Window target, Window pass) {
        span(target, pass, -1);
    }

    private void span(Window first, Window second, double direction) {
        length = 0;
        if (planes.length < 2 * (first.length + second.length)) {
            planes = new double[4 * (first.length + second.length)];
        }
        addSeparators(second, first, -direction, -1);
        addSeparators(first, second, direction, 1);
    }

    /**
     * Seen along an edge of {@code hinge}, a point of {@code other} has a height above the hinge's plane and a depth
     * inwards from the edge. The point of greatest depth for its height is where the turning plane touches.
     *
     * @param up 1 if the other window is in front of the hinge, -1 if behind
     * @param facing 1 to keep the other window's side of each plane, -1 to keep the hinge's
     */
    private void addSeparators(Window hinge, Window other, double up, double facing) {
        boolean anyLow = measureHeights(hinge, other, up);
        double[] edges = hinge.xyz;
        double[] points = other.xyz;
        double[] heights = this.heights;
        for (int to = 0, from = hinge.length - 3; to < hinge.length; from = to, to += 3) {
            double ex = edges[to] - edges[from];
            double ey = edges[to + 1] - edges[from + 1];
            double ez = edges[to + 2] - edges[from + 2];
            double inX = hinge.ny * ez - hinge.nz * ey;
            double inY = hinge.nz * ex - hinge.nx * ez;
            double inZ = hinge.nx * ey - hinge.ny * ex;
            double edgeDepth = ex * ex + ey * ey + ez * ez < SHORT_EDGE_SQUARED
                    ? least(hinge, inX, inY, inZ)
                    : inX * edges[to] + inY * edges[to + 1] + inZ * edges[to + 2];

            double slope = Double.NEGATIVE_INFINITY;
            for (int i = 0; i < other.length; i += 3) {
                double depth = inX * points[i] + inY * points[i + 1] + inZ * points[i + 2] - edgeDepth;
                slope = Math.max(slope, depth * heights[i]);
            }
            double tilt = slope * up;
            double a = tilt * hinge.nx - inX;
            double b = tilt * hinge.ny - inY;
            double c = tilt * hinge.nz - inZ;
            double d = tilt * hinge.offset - edgeDepth;
            if (!anyLow || holdsLowPoints(other, a, b, c, d)) {
                planes[length++] = facing * a;
                planes[length++] = facing * b;
                planes[length++] = facing * c;
                planes[length++] = facing * d;
            }
        }
    }

    /** Stores one over each point's height, and returns whether any point is low. */
    private boolean measureHeights(Window hinge, Window other, double up) {
        if (heights.length < other.length) {
            heights = new double[2 * other.length];
        }
        double[] points = other.xyz;
        double lowest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < other.length; i += 3) {
            double height =
                    up * (hinge.nx * points[i] + hinge.ny * points[i + 1] + hinge.nz * points[i + 2] - hinge.offset);
            lowest = Math.min(lowest, height);
            heights[i] = 1 / Math.max(height, LOW_POINT);
        }
        return lowest < LOW_POINT;
    }

    /** The slope says nothing of low points, so a plane separates only if they too turn out to be in front. */
    private boolean holdsLowPoints(Window other, double a, double b, double c, double d) {
        double[] points = other.xyz;
        for (int i = 0; i < other.length; i += 3) {
            if (heights[i] == 1 / LOW_POINT && a * points[i] + b * points[i + 1] + c * points[i + 2] <= d) {
                return false;
            }
        }
        return true;
    }

    private static double least(Window window, double a, double b, double c) {
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < window.length; i += 3) {
            least = Math.min(least, a * window.xyz[i] + b * window.xyz[i + 1] + c * window.xyz[i + 2]);
        }
        return least;
    }

    /** Cuts the window down to the beam, and returns whether anything is left. */
    boolean clip(Window window) {
        for (int i = 0; i < length; i += 4) {
            if (!window.clip(planes[i], planes[i + 1], planes[i + 2], planes[i + 3])) {
                return false;
            }
        }
        return true;
    }

    /** Whether one plane has the whole of a box behind it. The box is its centre, then its half-sizes. */
    boolean misses(double[] boxes, int boxAt) {
        double x = boxes[boxAt];
        double y = boxes[boxAt + 1];
        double z = boxes[boxAt + 2];
        double halfX = boxes[boxAt + 3];
        double halfY = boxes[boxAt + 4];
        double halfZ = boxes[boxAt + 5];
        for (int i = 0; i < length; i += 4) {
            double a = planes[i];
            double b = planes[i + 1];
            double c = planes[i + 2];
            double reach = Math.abs(a) * halfX + Math.abs(b) * halfY + Math.abs(c) * halfZ;
            if (a * x + b * y + c * z + reach < planes[i + 3]) {
                return true;
            }
        }
        return false;
    }
}
