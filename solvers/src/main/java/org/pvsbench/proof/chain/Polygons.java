package org.pvsbench.proof.chain;

import java.util.Arrays;
import org.joml.Vector3d;
import org.pvsbench.geometry.Plane;

/**
 * Cuts convex polygons, each given as x, y and z of its corners in turn. Unlike a winding, a polygon here may shrink to
 * a segment or a point, and no tolerance shaves anything off it.
 */
final class Polygons {
    private static final double[] NONE = {};

    private Polygons() {}

    /** The part in front of the plane or at most {@code doubt} behind it. */
    static double[] inFront(double[] polygon, Plane plane, double doubt) {
        double[] distances = new double[polygon.length / 3];
        for (int corner = 0; corner < distances.length; corner++) {
            distances[corner] = Condition.distance(plane, polygon, 3 * corner) + doubt;
        }
        return cut(polygon, distances, 1, 1, 0);
    }

    /**
     * The hull of the points at which at least one of some linear functions is not negative; the same array if that is
     * the whole polygon. Each function keeps the corners where it holds and the edges up to its zeros, so the hull is
     * spanned by the corners that any keeps, and the farthest zeros on the edges that lead away from those.
     *
     * @param values function f has at corner c the value {@code values[c * cornerStride + f * functionStride]}
     */
    static double[] cut(double[] polygon, double[] values, int functions, int cornerStride, int functionStride) {
        int corners = polygon.length / 3;
        int keptCount = 0;
        boolean[] kept = new boolean[corners];
        for (int corner = 0; corner < corners; corner++) {
            for (int function = 0; function < functions && !kept[corner]; function++) {
                kept[corner] = !(values[corner * cornerStride + function * functionStride] < 0);
            }
            keptCount += kept[corner] ? 1 : 0;
        }
        if (keptCount == corners || keptCount == 0) {
            return keptCount == 0 ? NONE : polygon;
        }
        double[] rest = new double[2 * polygon.length];
        int length = 0;
        for (int corner = 0; corner < corners; corner++) {
            int next = corner + 1 == corners ? 0 : corner + 1;
            if (kept[corner]) {
                System.arraycopy(polygon, 3 * corner, rest, length, 3);
                length += 3;
            }
            if (kept[corner] != kept[next]) {
                int in = kept[corner] ? corner : next;
                int out = kept[corner] ? next : corner;
                double share = farthestZero(values, in * cornerStride, out * cornerStride, functions, functionStride);
                for (int axis = 0; axis < 3; axis++) {
                    double from = polygon[3 * in + axis];
                    rest[length++] = from + share * (polygon[3 * out + axis] - from);
                }
            }
        }
        return Arrays.copyOf(rest, length);
    }

    private static double farthestZero(double[] values, int in, int out, int functions, int functionStride) {
        double farthest = 0;
        for (int function = 0; function < functions; function++) {
            double here = values[in + function * functionStride];
            if (here > 0) {
                farthest = Math.max(farthest, here / (here - values[out + function * functionStride]));
            }
        }
        return farthest;
    }

    static Vector3d corner(double[] polygon, int corner) {
        return new Vector3d(polygon[3 * corner], polygon[3 * corner + 1], polygon[3 * corner + 2]);
    }

    static Vector3d center(double[] polygon) {
        Vector3d sum = new Vector3d();
        for (int at = 0; at < polygon.length; at += 3) {
            sum.add(polygon[at], polygon[at + 1], polygon[at + 2]);
        }
        return sum.mul(3.0 / polygon.length);
    }

    /** The mean of the corners under weights that add up to 1. */
    static Vector3d mean(double[] polygon, double[] weights) {
        Vector3d sum = new Vector3d();
        for (int corner = 0; corner < weights.length; corner++) {
            sum.fma(weights[corner], corner(polygon, corner));
        }
        return sum;
    }
}
