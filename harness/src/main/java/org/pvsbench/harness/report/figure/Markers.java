package org.pvsbench.harness.report.figure;

import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.List;
import org.knowm.xchart.style.markers.Marker;

/** Markers for XChart, whose own are too few for a dozen series, never hollow, and sized in whole points. */
final class Markers {
    private Markers() {}

    static Marker of(Style style, double radius) {
        List<Point2D> corners = style.symbol().corners(radius);
        return new Marker() {
            @Override
            public void paint(Graphics2D g, double x, double y, int unusedSize) {
                Path2D outline = polygon(corners, x, y);
                g.setColor(style.colour());
                if (!style.isHollow()) {
                    g.fill(outline);
                }
                g.setStroke(Ink.THIN);
                g.draw(outline);
            }
        };
    }

    static Marker ring() {
        return new Marker() {
            @Override
            public void paint(Graphics2D g, double x, double y, int unusedSize) {
                double radius = Ink.RING_RADIUS;
                g.setColor(Ink.RING);
                g.setStroke(Ink.HAIRLINE);
                g.draw(new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius));
            }
        };
    }

    private static Path2D polygon(List<Point2D> corners, double x, double y) {
        Path2D path = new Path2D.Double();
        path.moveTo(x + corners.get(0).getX(), y - corners.get(0).getY());
        corners.stream().skip(1).forEach(corner -> path.lineTo(x + corner.getX(), y - corner.getY()));
        path.closePath();
        return path;
    }
}
