package org.pvsbench.level.mesh;

import org.joml.Vector3d;

/**
 * Cuts a polygon of n corners into n - 2 triangles that keep its winding. Where the fan from the first corner stays
 * inside the polygon, that is the answer, so triangles have the numbers that other programs give them. Otherwise ears
 * are clipped: an ear is a convex corner whose triangle holds no other corner.
 */
final class Triangulation {
    /** The share of the polygon's area by which a fan may stray, so that rounding does not decide the numbering. */
    private static final double STRAY_SHARE = 1e-9;

    private final int[] polygon;

    /** The corners as seen along the axis nearest to the normal, from the side where they run counter-clockwise. */
    private final double[] x;

    private final double[] y;
    private final double stray;
    private final int[] next;
    private final int[] previous;

    /** The polygon lists vertices, and {@code positions} has x, y and z for each of them. */
    Triangulation(double[] positions, int[] polygon) {
        this.polygon = polygon;
        int size = polygon.length;
        Vector3d normal = normal(positions, polygon);
        int axis = normal.maxComponent();
        double mirror = Math.signum(normal.get(axis));
        stray = STRAY_SHARE * Math.abs(normal.get(axis));
        x = new double[size];
        y = new double[size];
        next = new int[size];
        previous = new int[size];
        for (int i = 0; i < size; i++) {
            x[i] = positions[3 * polygon[i] + (axis + 1) % 3];
            y[i] = positions[3 * polygon[i] + (axis + 2) % 3] * mirror;
            next[i] = (i + 1) % size;
            previous[i] = (i + size - 1) % size;
        }
    }

    private static Vector3d normal(double[] positions, int[] polygon) {
        Vector3d apex = position(positions, polygon[0]);
        Vector3d sum = new Vector3d();
        for (int i = 2; i < polygon.length; i++) {
            Vector3d first = position(positions, polygon[i - 1]).sub(apex);
            sum.add(first.cross(position(positions, polygon[i]).sub(apex)));
        }
        return sum;
    }

    private static Vector3d position(double[] positions, int vertex) {
        return new Vector3d(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
    }

    /**
     * Writes three vertices for each triangle, from {@code corners[start]} on.
     *
     * @return false if the polygon crosses itself, so that the triangles may cover more than it does
     */
    boolean writeTo(int[] corners, int start) {
        int written = start;
        int left = polygon.length;
        int corner = 0;
        int failures = isFanInside(0) ? left : 0;
        while (left > 3 && failures < left) {
            corner = next[corner];
            failures++;
            if (isEar(corner)) {
                written = write(corners, written, previous[corner], corner);
                next[previous[corner]] = next[corner];
                previous[next[corner]] = previous[corner];
                corner = next[corner];
                left--;
                failures = 0;
            }
        }
        for (int middle = next[corner]; next[middle] != corner; middle = next[middle]) {
            written = write(corners, written, corner, middle);
        }
        return isFanInside(corner);
    }

    private int write(int[] corners, int at, int first, int second) {
        corners[at] = polygon[first];
        corners[at + 1] = polygon[second];
        corners[at + 2] = polygon[next[second]];
        return at + 3;
    }

    private boolean isFanInside(int apex) {
        for (int middle = next[apex]; next[middle] != apex; middle = next[middle]) {
            if (turn(apex, middle, next[middle]) < -stray) {
                return false;
            }
        }
        return true;
    }

    /** A corner in the place of one of the ear's own does not spoil it: that is how a hole is joined to an outline. */
    private boolean isEar(int tip) {
        int before = previous[tip];
        int after = next[tip];
        if (coincide(tip, before) || coincide(tip, after) || coincide(before, after)) {
            return true;
        }
        if (turn(before, tip, after) <= stray) {
            return false;
        }
        for (int other = next[after]; other != before; other = next[other]) {
            if (turn(after, before, other) >= -stray
                    && turn(before, tip, other) >= 0
                    && turn(tip, after, other) >= 0
                    && !(coincide(other, before) || coincide(other, tip) || coincide(other, after))) {
                return false;
            }
        }
        return true;
    }

    private boolean coincide(int a, int b) {
        return x[a] == x[b] && y[a] == y[b];
    }

    /** Twice the triangle's area, negative if it runs clockwise. */
    private double turn(int a, int b, int c) {
        return (x[b] - x[a]) * (y[c] - y[a]) - (y[b] - y[a]) * (x[c] - x[a]);
    }
}
