package org.pvsbench.trace;

import java.math.BigDecimal;
import org.pvsbench.scene.Triangles;

/** The two questions that rounded arithmetic cannot answer, since their answer is often exactly zero. */
final class ExactSigns {
    /** Above the rounding of a difference of two products, as a share of their sizes. */
    private static final double ROUNDING = 0x1p-50;

    private ExactSigns() {}

    static boolean hasArea(Triangles triangles, int triangle) {
        int a = triangles.vertex(triangle, 0);
        int b = triangles.vertex(triangle, 1);
        int c = triangles.vertex(triangle, 2);
        for (int axis = 0; axis < 3; axis++) {
            int next = (axis + 1) % 3;
            double left = difference(triangles, b, a, axis) * difference(triangles, c, a, next);
            double right = difference(triangles, b, a, next) * difference(triangles, c, a, axis);
            if (Math.abs(left - right) > ROUNDING * (Math.abs(left) + Math.abs(right))) {
                return true;
            }
        }
        return normal(triangles, triangle, 0).signum() != 0
                || normal(triangles, triangle, 1).signum() != 0
                || normal(triangles, triangle, 2).signum() != 0;
    }

    /** 1, 0 or -1, as the point of {@code target} with these weights is before, in or behind the plane of {@code wall}. */
    static int side(Triangles triangles, int wall, int target, double u, double v) {
        if (plainlyCoplanar(triangles, wall, target)) {
            return 0;
        }
        int first = triangles.vertex(target, 0);
        BigDecimal height = BigDecimal.ZERO;
        for (int axis = 0; axis < 3; axis++) {
            BigDecimal offset = exactDifference(triangles, first, triangles.vertex(wall, 0), axis)
                    .add(exactDifference(triangles, triangles.vertex(target, 1), first, axis)
                            .multiply(new BigDecimal(u)))
                    .add(exactDifference(triangles, triangles.vertex(target, 2), first, axis)
                            .multiply(new BigDecimal(v)));
            height = height.add(offset.multiply(normal(triangles, wall, axis)));
        }
        return height.signum();
    }

    /** Most ties are between triangles with the same corners, or that lie across one axis. Those need no arithmetic. */
    private static boolean plainlyCoplanar(Triangles triangles, int wall, int target) {
        int allAxes = 0b111;
        int levelAxes = allAxes;
        int sharedCorners = 0;
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j < 3; j++) {
                int equalAxes = 0;
                for (int axis = 0; axis < 3; axis++) {
                    if (difference(triangles, triangles.vertex(target, i), triangles.vertex(wall, j), axis) == 0) {
                        equalAxes |= 1 << axis;
                    }
                }
                levelAxes &= equalAxes;
                sharedCorners |= equalAxes == allAxes ? 1 << i : 0;
            }
        }
        return levelAxes != 0 || Integer.bitCount(sharedCorners) == 3;
    }

    private static BigDecimal normal(Triangles triangles, int triangle, int axis) {
        int a = triangles.vertex(triangle, 0);
        int b = triangles.vertex(triangle, 1);
        int c = triangles.vertex(triangle, 2);
        int next = (axis + 1) % 3;
        int last = (axis + 2) % 3;
        return exactDifference(triangles, b, a, next)
                .multiply(exactDifference(triangles, c, a, last))
                .subtract(exactDifference(triangles, b, a, last).multiply(exactDifference(triangles, c, a, next)));
    }

    private static double difference(Triangles triangles, int to, int from, int axis) {
        return triangles.coordinate(to, axis) - triangles.coordinate(from, axis);
    }

    private static BigDecimal exactDifference(Triangles triangles, int to, int from, int axis) {
        return new BigDecimal(triangles.coordinate(to, axis))
                .subtract(new BigDecimal(triangles.coordinate(from, axis)));
    }
}
