package org.pvsbench.harness.report.figure;

import java.awt.geom.Point2D;
import java.util.List;
import java.util.stream.IntStream;

/** The shapes of markers: polygons of about equal weight to the eye. */
enum Symbol {
    CIRCLE(24, 0, 1, 1),
    SQUARE(4, 45, 1.24, 1.24),
    TRIANGLE_UP(3, 0, 1.4, 1.4),
    TRIANGLE_DOWN(3, 180, 1.4, 1.4),
    DIAMOND(4, 0, 1.4, 1.08),
    STAR(10, 0, 1.5, 0.68),
    TRIANGLE_LEFT(3, 270, 1.4, 1.4),
    TRIANGLE_RIGHT(3, 90, 1.4, 1.4),
    PENTAGON(5, 0, 1.15, 1.15),
    CROSS(8, 45, 1.5, 0.6),
    PLUS(8, 0, 1.5, 0.6),
    LOZENGE(4, 90, 1.55, 0.8);

    private final int corners;
    private final double turnDegrees;
    private final double evenRadius;
    private final double oddRadius;

    Symbol(int corners, double turnDegrees, double evenRadius, double oddRadius) {
        this.corners = corners;
        this.turnDegrees = turnDegrees;
        this.evenRadius = evenRadius;
        this.oddRadius = oddRadius;
    }

    /** Round the origin with y up, as heavy as a disc of the given radius. */
    List<Point2D> corners(double radius) {
        return IntStream.range(0, corners)
                .<Point2D>mapToObj(i -> {
                    double angle = Math.toRadians(turnDegrees + 360.0 * i / corners);
                    double reach = radius * (i % 2 == 0 ? evenRadius : oddRadius);
                    return new Point2D.Double(reach * StrictMath.sin(angle), reach * StrictMath.cos(angle));
                })
                .toList();
    }
}
