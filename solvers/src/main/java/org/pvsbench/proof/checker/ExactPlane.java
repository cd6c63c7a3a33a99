package org.pvsbench.proof.checker;

/** The function {@code normal · p + constant} of a point p, which is positive in front of the plane. */
final class ExactPlane {
    /** Each coefficient and coordinate is rounded by under 2⁻⁵¹ of its size, and so is their dot product. */
    private static final double ERROR_PER_SIZE = 0x1p-47;

    private final ExactPoint normal;
    private final Exact constant;
    private final double[] rounded;

    ExactPlane(ExactPoint normal, Exact constant) {
        this.normal = normal;
        this.constant = constant;
        this.rounded = new double[] {
            normal.x().rounded(), normal.y().rounded(), normal.z().rounded(), constant.rounded()
        };
    }

    static ExactPlane of(double x, double y, double z, double constant) {
        return new ExactPlane(ExactPoint.of(x, y, z), Exact.of(constant));
    }

    ExactPoint normal() {
        return normal;
    }

    ExactPlane flipped() {
        Exact minusOne = Exact.of(-1);
        return new ExactPlane(normal.times(minusOne), constant.times(minusOne));
    }

    /** The one point on all three planes, by Cramer's rule. */
    static ExactCorner meet(ExactPlane a, ExactPlane b, ExactPlane c) {
        ExactPoint across = b.normal.cross(c.normal);
        Exact determinant = a.normal.dot(across);
        ExactPoint sum = across.times(a.constant)
                .plus(c.normal.cross(a.normal).times(b.constant))
                .plus(a.normal.cross(b.normal).times(c.constant));
        Exact sign = Exact.of(determinant.sign());
        return new ExactCorner(sum.times(Exact.of(-determinant.sign())), determinant.times(sign));
    }

    /** The value at the corner, times the corner's scale. */
    Exact at(ExactCorner corner) {
        return normal.dot(corner.scaled()).plus(constant.times(corner.scale()));
    }

    /** The value at each of the points, which are given as x, y and z in turn, to within {@link #error}. */
    double[] roughlyAt(double[] points) {
        double[] values = new double[points.length / 3];
        for (int point = 0, at = 0; point < values.length; point++, at += 3) {
            values[point] =
                    rounded[0] * points[at] + rounded[1] * points[at + 1] + rounded[2] * points[at + 2] + rounded[3];
        }
        return values;
    }

    /** Over four times the most that a rough value can be off, where no coordinate is greater than {@code reach}. */
    double error(double reach) {
        double slope = Math.abs(rounded[0]) + Math.abs(rounded[1]) + Math.abs(rounded[2]);
        return ERROR_PER_SIZE * (slope * reach + Math.abs(rounded[3]));
    }
}
