package org.pvsbench.harness.report;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.function.IntFunction;
import org.pvsbench.harness.results.ResultsFolder.Bounds;
import org.pvsbench.matrix.MatrixShape;
import org.pvsbench.matrix.MutableRow;
import org.pvsbench.matrix.Row;
import org.pvsbench.matrix.VisibilityMatrix;

/**
 * A matrix against what is known to be right, viewers down and targets across. Where a pixel covers many pairs it shows
 * the gravest, since an average would wash a lone error out.
 */
final class MatrixPicture {
    static final Color RIGHT = new Color(0xD9D9D9);
    static final Color UNDECIDED = new Color(0xF0E442);
    static final Color EXTRA = new Color(0x2F9BE0);
    static final Color MISSED = new Color(0xA03000);

    static final int PIXELS = 480;

    private final int viewers;
    private final int targets;
    private final BufferedImage image = new BufferedImage(PIXELS, PIXELS, BufferedImage.TYPE_INT_RGB);

    private MatrixPicture(MatrixShape shape) {
        viewers = shape.viewerCount();
        targets = shape.targetCount();
    }

    static BufferedImage of(VisibilityMatrix matrix, Bounds truth) {
        MatrixPicture picture = new MatrixPicture(matrix.shape());
        Graphics2D g = picture.image.createGraphics();
        g.setColor(Color.WHITE);
        g.fillRect(0, 0, PIXELS, PIXELS);
        picture.paint(RIGHT, truth.lower()::targetsOf);
        picture.paint(UNDECIDED, difference(truth.upper(), truth.lower()));
        picture.paint(EXTRA, difference(matrix, truth.upper()));
        picture.paint(MISSED, difference(truth.lower(), matrix));
        g.dispose();
        return picture.image;
    }

    private static IntFunction<Row> difference(VisibilityMatrix matrix, VisibilityMatrix without) {
        return viewer -> matrix.targetsOf(viewer).minus(without.targetsOf(viewer));
    }

    private void paint(Color colour, IntFunction<Row> rowOf) {
        for (int y = 0; y < PIXELS && viewers > 0; y++) {
            MutableRow band = new MutableRow(targets);
            for (int viewer = first(y, viewers); viewer < end(y, viewers); viewer++) {
                band.addAll(rowOf.apply(viewer));
            }
            Row seen = band.toRow();
            for (int x = 0; x < PIXELS; x++) {
                int next = seen.next(first(x, targets));
                if (next >= 0 && next < end(x, targets)) {
                    image.setRGB(x, y, colour.getRGB());
                }
            }
        }
    }

    /** The first of {@code count} viewers or targets that a pixel covers. */
    private static int first(int pixel, int count) {
        return (int) ((long) pixel * count / PIXELS);
    }

    private static int end(int pixel, int count) {
        return Math.max(first(pixel, count) + 1, first(pixel + 1, count));
    }
}
