package org.pvsbench.harness.report;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.BitSet;
import java.util.function.IntFunction;
import org.pvsbench.harness.results.ResultsFolder.Bounds;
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

    private final int cells;
    private final BufferedImage image = new BufferedImage(PIXELS, PIXELS, BufferedImage.TYPE_INT_RGB);

    private MatrixPicture(int cells) {
        this.cells = cells;
    }

    static BufferedImage of(VisibilityMatrix matrix, Bounds truth) {
        MatrixPicture picture = new MatrixPicture(matrix.cellCount());
        Graphics2D g = picture.image.createGraphics();
        g.setColor(Color.WHITE);
        g.fillRect(0, 0, PIXELS, PIXELS);
        picture.paint(RIGHT, truth.lower()::row);
        picture.paint(
                UNDECIDED,
                viewer -> without(truth.upper().row(viewer), truth.lower().row(viewer)));
        picture.paint(EXTRA, viewer -> without(matrix.row(viewer), truth.upper().row(viewer)));
        picture.paint(MISSED, viewer -> without(truth.lower().row(viewer), matrix.row(viewer)));
        g.dispose();
        return picture.image;
    }

    static BitSet without(BitSet row, BitSet other) {
        row.andNot(other);
        return row;
    }

    private void paint(Color colour, IntFunction<BitSet> rowOf) {
        for (int y = 0; y < PIXELS && cells > 0; y++) {
            BitSet targets = new BitSet();
            for (int viewer = firstCell(y); viewer < endCell(y); viewer++) {
                targets.or(rowOf.apply(viewer));
            }
            int next = targets.nextSetBit(0);
            for (int x = 0; x < PIXELS && next >= 0; x++) {
                next = next < firstCell(x) ? targets.nextSetBit(firstCell(x)) : next;
                if (next >= 0 && next < endCell(x)) {
                    image.setRGB(x, y, colour.getRGB());
                }
            }
        }
    }

    private int firstCell(int pixel) {
        return (int) ((long) pixel * cells / PIXELS);
    }

    private int endCell(int pixel) {
        return Math.max(firstCell(pixel) + 1, firstCell(pixel + 1));
    }
}
