package org.pvsbench.level.mesh;

import org.pvsbench.io.SizeLimits;

/** How large a mesh may be. Each check comes before the memory that it guards is spent. */
final class MeshLimits {
    static final int MAX_TRIANGLES = 100_000_000;
    static final int MAX_VERTICES = 3 * MAX_TRIANGLES;

    /** Of one polygon. The time to cut a concave one into triangles grows with the square of this, or faster. */
    static final int MAX_CORNERS = 10_000;

    /** Large enough for the Earth in millimetres, and small enough that products of three fit a float. */
    static final double MAX_COORDINATE = 1e12;

    /** Its corners and its object, twice over while the arrays grow. */
    private static final int HEAP_PER_TRIANGLE = 2 * 4 * Integer.BYTES;

    private static final int HEAP_PER_VERTEX = 2 * 3 * Double.BYTES;

    private MeshLimits() {}

    static void checkSize(String file, long vertices, long triangles) {
        SizeLimits.checkCount(file, triangles, MAX_TRIANGLES, "triangles");
        SizeLimits.checkCount(file, vertices, MAX_VERTICES, "vertices");
        SizeLimits.checkHeap(file, "reading it", HEAP_PER_VERTEX * vertices + HEAP_PER_TRIANGLE * triangles);
    }

    /** False for NaN too. */
    static boolean isCoordinate(double value) {
        return Math.abs(value) <= MAX_COORDINATE;
    }

    /** For messages: a whole number without its point. */
    static String plain(double value) {
        return value == (long) value ? Long.toString((long) value) : Double.toString(value);
    }

    static String notACoordinate(double value) {
        return "a coordinate is " + value + ", and must be a number within 1e12 of zero";
    }
}
