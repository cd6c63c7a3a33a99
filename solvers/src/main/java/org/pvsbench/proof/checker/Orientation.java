package org.pvsbench.proof.checker;

/**
 * On which side of the plane through a, b and c a fourth point lies. The sign is 1 in front, from where the three run
 * counter-clockwise, and -1 behind.
 */
public final class Orientation {
    /** What {@link #crossing} returns where rounding leaves the answer open. */
    static final int DOUBT = 2;

    private Orientation() {}

    /** The sign for any four points whose coordinates lie within {@code error} of these, or 0 if that is in doubt. */
    static int certain(DoublePoint a, DoublePoint b, DoublePoint c, DoublePoint point, double error) {
        DoublePoint first = b.minus(a);
        DoublePoint second = c.minus(a);
        DoublePoint third = point.minus(a);
        // Each difference may be off by twice the error on each of three axes.
        double drift = 6 * error;
        double u = first.size() + drift;
        double v = second.size() + drift;
        double w = third.size() + drift;
        double bound = drift * (u * v + v * w + w * u) + DoublePoint.ROUNDING * u * v * w + Double.MIN_NORMAL * (1 + w);
        double volume = first.cross(second).dot(third);
        return volume > bound ? 1 : volume < -bound ? -1 : 0;
    }

    /** The true sign, which is 0 only in the plane. */
    static int exact(DoublePoint a, DoublePoint b, DoublePoint c, DoublePoint point) {
        int sign = certain(a, b, c, point, 0);
        if (sign != 0 || point.equals(a) || point.equals(b) || point.equals(c)) {
            return sign;
        }
        for (int axis = 0; axis < 3; axis++) {
            double level = point.get(axis);
            if (a.get(axis) == level && b.get(axis) == level && c.get(axis) == level) {
                return 0;
            }
        }
        return normal(a, b, c).dot(point.exact().minus(a.exact())).sign();
    }

    /** Whether the three lie exactly on one line, so that their triangle has no area. */
    public static boolean areCollinear(DoublePoint a, DoublePoint b, DoublePoint c) {
        DoublePoint first = b.minus(a);
        DoublePoint second = c.minus(a);
        if (first.cross(second).size() > DoublePoint.ROUNDING * first.size() * second.size() + Double.MIN_NORMAL) {
            return false;
        }
        int levelAxes = 0;
        for (int axis = 0; axis < 3; axis++) {
            levelAxes += first.get(axis) == 0 && second.get(axis) == 0 ? 1 : 0;
        }
        return levelAxes >= 2 || c.equals(a) || c.equals(b) || normal(a, b, c).isZero();
    }

    /**
     * How the line from {@code start} to {@code end} meets the triangle: 1 if it enters by the front, -1 if by the back,
     * 0 if it passes by, or {@link #DOUBT}. A line that meets a triangle passes all three edges on the same hand.
     */
    static int crossing(DoublePoint a, DoublePoint b, DoublePoint c, DoublePoint start, DoublePoint end, double error) {
        int first = certain(a, b, end, start, error);
        int second = certain(b, c, end, start, error);
        int third = certain(c, a, end, start, error);
        if (first * second < 0 || second * third < 0 || third * first < 0) {
            return 0;
        }
        return first * second * third == 0 ? DOUBT : first;
    }

    static ExactPoint normal(DoublePoint a, DoublePoint b, DoublePoint c) {
        ExactPoint apex = a.exact();
        return b.exact().minus(apex).cross(c.exact().minus(apex));
    }
}
