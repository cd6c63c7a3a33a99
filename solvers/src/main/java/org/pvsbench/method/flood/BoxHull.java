package org.pvsbench.method.flood;

import org.pvsbench.geometry.Tolerances;

/**
 * The convex hull of two boxes, which holds every segment between them. It is swept by a box that turns from the one
 * into the other, so a third box meets it if there is a moment at which the two overlap on all three axes.
 */
final class BoxHull {
    /** A side that moves less than this length is taken to move this much outwards, to keep its speed invertible. */
    private static final double LEAST_MOVE = 1e-6;

    /** For each axis, where the low side starts and one over how far it moves; then the same for the high side. */
    private final double[] sides = new double[12];

    /** Boxes are a centre and then half-sizes. */
    void span(double[] from, int fromAt, double[] to, int toAt) {
        for (int axis = 0; axis < 3; axis++) {
            double move = to[toAt + axis] - from[fromAt + axis];
            double growth = to[toAt + 3 + axis] - from[fromAt + 3 + axis];
            double half = from[fromAt + 3 + axis] + Tolerances.FLOOD_SLACK;
            sides[4 * axis] = from[fromAt + axis] - half;
            sides[4 * axis + 1] = 1 / (Math.abs(move - growth) < LEAST_MOVE ? -LEAST_MOVE : move - growth);
            sides[4 * axis + 2] = from[fromAt + axis] + half;
            sides[4 * axis + 3] = 1 / (Math.abs(move + growth) < LEAST_MOVE ? LEAST_MOVE : move + growth);
        }
    }

    boolean meets(double[] boxes, int at) {
        double earliest = 0;
        double latest = 1;
        for (int axis = 0; axis < 3; axis++) {
            double centre = boxes[at + axis];
            double half = boxes[at + 3 + axis];
            double lowRate = sides[4 * axis + 1];
            double highRate = sides[4 * axis + 3];
            double lowPasses = (centre + half - sides[4 * axis]) * lowRate;
            double highPasses = (centre - half - sides[4 * axis + 2]) * highRate;
            if (lowRate > 0) {
                latest = Math.min(latest, lowPasses);
            } else {
                earliest = Math.max(earliest, lowPasses);
            }
            if (highRate > 0) {
                earliest = Math.max(earliest, highPasses);
            } else {
                latest = Math.min(latest, highPasses);
            }
        }
        return earliest <= latest;
    }
}
