package org.pvsbench.harness.report.figure;

import java.util.Comparator;
import java.util.List;

/**
 * The points of one method, kept in order from left to right.
 *
 * @param detail what changes from point to point, for a legend that has room; may be empty
 */
public record Series(String label, String detail, Style style, List<Point> points) {
    public Series {
        points = points.stream()
                .sorted(Comparator.comparingDouble(point -> point.x().median()))
                .toList();
    }

    /** The points that the series' line joins. */
    List<Point> line() {
        return points.stream().filter(point -> point.role() != Point.Role.ASIDE).toList();
    }

    List<Point> pointsIn(Point.Role role) {
        return points.stream().filter(point -> point.role() == role).toList();
    }
}
