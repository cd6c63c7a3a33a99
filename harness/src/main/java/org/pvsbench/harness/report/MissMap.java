package org.pvsbench.harness.report;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3dc;
import org.pvsbench.geometry.ConvexOutline;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Winding;
import org.pvsbench.harness.report.figure.Gallery.Swatch;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Geometry;

/** A level from above, each cell shaded by how much of its view it misses. Of cells above each other the worst shows. */
final class MissMap {
    /** They darken in order, so that they read the same in grey. */
    static final List<Swatch> SHADES = List.of(
            new Swatch("none", new Color(0xE8E8E8)),
            new Swatch("under 1%", new Color(0xFED98E)),
            new Swatch("1 to 10%", new Color(0xFE9929)),
            new Swatch("10 to 50%", new Color(0xCC4C02)),
            new Swatch("half or more", new Color(0x662506)));

    private static final double[] SHADE_STARTS = {0, Double.MIN_VALUE, 0.01, 0.1, 0.5};

    /** In pixels: nearly twice what a tile shows, which smooths edges at a fraction of the cost of antialiasing. */
    private static final int WIDTH = 900;

    private static final int BORDER = 16;

    /** In pixels. */
    private record Footprint(int cell, Path2D outline) {}

    private final List<Footprint> footprints = new ArrayList<>();
    private final int height;

    MissMap(Geometry geometry) {
        Path2D all = new Path2D.Double();
        for (int index = 0; index < geometry.cells().size(); index++) {
            Cell cell = geometry.cells().get(index);
            Winding hull = cell.sky() ? null : ConvexOutline.of(cell.corners(), new Plane(0, 0, 1, 0));
            if (hull != null) {
                footprints.add(new Footprint(index, outline(hull)));
                all.append(outline(hull), false);
            }
        }
        Rectangle2D extent = all.getBounds2D();
        double scale = (WIDTH - 2 * BORDER)
                / Math.max(Double.MIN_NORMAL * WIDTH, Math.max(extent.getWidth(), extent.getHeight()));
        height = Math.max(WIDTH / 8, (int) Math.ceil(extent.getHeight() * scale) + 2 * BORDER);
        AffineTransform toPixels = new AffineTransform(
                scale,
                0,
                0,
                -scale,
                WIDTH / 2.0 - scale * extent.getCenterX(),
                height / 2.0 + scale * extent.getCenterY());
        footprints.forEach(footprint -> footprint.outline().transform(toPixels));
    }

    BufferedImage of(VisibilityMatrix matrix, VisibilityMatrix visible) {
        int[] shades = new int[matrix.viewerCount()];
        footprints.forEach(footprint -> shades[footprint.cell()] = shade(footprint.cell(), matrix, visible));
        BufferedImage image = new BufferedImage(WIDTH, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        g.setColor(Color.WHITE);
        g.fillRect(0, 0, WIDTH, height);

        for (Footprint footprint : footprints.stream()
                .sorted(Comparator.comparingInt(each -> shades[each.cell()]))
                .toList()) {
            Color colour = SHADES.get(shades[footprint.cell()]).colour();
            g.setColor(colour);
            g.fill(footprint.outline());
            g.setColor(colour.darker());
            g.draw(footprint.outline());
        }
        g.dispose();
        return image;
    }

    private static int shade(int cell, VisibilityMatrix matrix, VisibilityMatrix visible) {
        double missed = visible.targetsOf(cell).minus(matrix.targetsOf(cell)).size();
        double share = missed / Math.max(1, visible.pairCount(cell));
        int shade = SHADE_STARTS.length - 1;
        while (share < SHADE_STARTS[shade]) {
            shade--;
        }
        return shade;
    }

    private static Path2D outline(Winding hull) {
        Path2D path = new Path2D.Double();
        for (Vector3dc corner : hull.points()) {
            if (path.getCurrentPoint() == null) {
                path.moveTo(corner.x(), corner.y());
            } else {
                path.lineTo(corner.x(), corner.y());
            }
        }
        path.closePath();
        return path;
    }
}
