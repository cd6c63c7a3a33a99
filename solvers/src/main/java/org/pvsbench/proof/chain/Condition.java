package org.pvsbench.proof.chain;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Tolerances;

/**
 * Says that a line from s to t, where it goes forward through the plane {@code at}, is in front of {@code inside}. With
 * A and I for the distances from those planes, that is A(t)·I(s) − A(s)·I(t) ≥ 0.
 */
record Condition(Plane at, Plane inside) {
    /** Is 1 from every point, which turns a condition into A(t) ≥ A(s). */
    private static final Plane EVERYWHERE = new Plane(0, 0, 0, -1);

    /** A little under γ, so that rounding in the two vectors cannot make the condition too strict. */
    private static final double LEAST_SINE = 0.999 * Tolerances.GRAZING;

    /**
     * The line goes forward through the plane, and not at a grazing angle: n·d ≥ γ|d|, and so n·d ≥ γ·u·d whatever the
     * unit vector u. The nearer that {@code heading} is to the lines at hand, the less this gives away.
     */
    static Condition forward(Plane plane, Vector3dc heading) {
        Vector3d normal = plane.normal().fma(-LEAST_SINE, heading);
        return new Condition(new Plane(normal.x, normal.y, normal.z, plane.offset()), EVERYWHERE);
    }

    /**
     * The value for each pair of corners, a row for each corner of the source. Each is raised by as much as it could
     * change if both corners moved by {@code doubt}, which also covers the rounding here.
     */
    double[] table(double[] source, double[] target, double doubt) {
        int columns = target.length / 3;
        double[] table = new double[source.length / 3 * columns];
        for (int column = 0; column < columns; column++) {
            double atT = distance(at, target, 3 * column);
            double insideT = distance(inside, target, 3 * column);
            double sizeT = 2 * doubt + Math.abs(atT) + Math.abs(insideT);
            for (int corner = 0, entry = column; corner < source.length; corner += 3, entry += columns) {
                double atS = distance(at, source, corner);
                double insideS = distance(inside, source, corner);
                table[entry] = atT * insideS - atS * insideT + doubt * (sizeT + Math.abs(atS) + Math.abs(insideS));
            }
        }
        return table;
    }

    static double distance(Plane plane, double[] points, int at) {
        return plane.distance(points[at], points[at + 1], points[at + 2]);
    }
}
