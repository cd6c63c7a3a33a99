package org.pvsbench.method.flood;

/** Grows a window to the convex hull of itself and another in the same plane, by Andrew's monotone chain. */
final class WindowHull {
    /** Growth in area by less than this share is rounding. */
    private static final double LEAST_GROWTH = 1e-12;

    private double[] points = new double[0];
    private double[] hull = new double[0];

    /** The two axes on which points are compared: those across the normal, in the order that keeps turns left. */
    private int u;

    private int v;

    /** Returns whether the window grew. */
    boolean merge(Window window, Window other) {
        int length = window.length + other.length;
        if (points.length < length) {
            points = new double[2 * length];
            hull = new double[4 * length];
        }
        chooseAxes(window);
        System.arraycopy(window.xyz, 0, points, 0, window.length);
        System.arraycopy(other.xyz, 0, points, window.length, other.length);
        sort(length);
        int hullLength = addLeftTurns(0, length, 3, 0);
        hullLength = addLeftTurns(length - 3, -3, -3, hullLength);

        double areaBefore = area(window.xyz, window.length);
        window.setPoints(hull, 0, hullLength);
        return area(hull, hullLength) > areaBefore * (1 + LEAST_GROWTH);
    }

    private void chooseAxes(Window window) {
        double x = Math.abs(window.nx);
        double y = Math.abs(window.ny);
        double z = Math.abs(window.nz);
        int axis = x >= y && x >= z ? 0 : y >= z ? 1 : 2;
        boolean forwards = (axis == 0 ? window.nx : axis == 1 ? window.ny : window.nz) > 0;
        u = (axis + (forwards ? 1 : 2)) % 3;
        v = (axis + (forwards ? 2 : 1)) % 3;
    }

    /** Insertion sort, since there are a dozen points or so. */
    private void sort(int length) {
        for (int i = 3; i < length; i += 3) {
            for (int j = i; j > 0 && comesBefore(j, j - 3); j -= 3) {
                for (int axis = j; axis < j + 3; axis++) {
                    double moved = points[axis];
                    points[axis] = points[axis - 3];
                    points[axis - 3] = moved;
                }
            }
        }
    }

    private boolean comesBefore(int a, int b) {
        return points[a + u] < points[b + u] || (points[a + u] == points[b + u] && points[a + v] < points[b + v]);
    }

    /** Adds half of the hull at {@code start}, without its last point, and returns where it ends. */
    private int addLeftTurns(int from, int to, int stride, int start) {
        int end = start;
        for (int i = from; i != to; i += stride) {
            while (end >= start + 6 && turn(hull, end - 6, end - 3, points[i + u], points[i + v]) <= 0) {
                end -= 3;
            }
            hull[end++] = points[i];
            hull[end++] = points[i + 1];
            hull[end++] = points[i + 2];
        }
        return end - 3;
    }

    private double turn(double[] xyz, int a, int b, double pointU, double pointV) {
        return (xyz[b + u] - xyz[a + u]) * (pointV - xyz[a + v]) - (xyz[b + v] - xyz[a + v]) * (pointU - xyz[a + u]);
    }

    /** In proportion to the true area. */
    private double area(double[] xyz, int length) {
        double area = 0;
        for (int i = 6; i < length; i += 3) {
            area += turn(xyz, 0, i - 3, xyz[i + u], xyz[i + v]);
        }
        return area;
    }
}
