package org.pvsbench.harness.report.figure;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * A figure laid out, in points from its top left corner. Text is kept apart from the drawing under it, so that SVG and
 * PDF can hold it as text.
 */
final class Sheet {
    /** Keeps ink off the edge of the picture. */
    static final int MARGIN = 3;

    /** From the top of a line of text to its baseline, and to the next line, at size 1. */
    static final double ASCENT = 0.95;

    static final double LINE_SPACING = 1.25;

    /** One line of text. */
    record Label(String text, double size, Color colour, double left, double baseline) {}

    private final int width;
    private final List<Consumer<Graphics2D>> strokes = new ArrayList<>();
    private final List<Label> labels = new ArrayList<>();
    private double bottom;

    private Sheet(int width) {
        this.width = width;
    }

    static Sheet of(Figure figure, Typesetting typesetting) {
        Sheet sheet = new Sheet(typesetting.width());
        double textWidth = typesetting.width() - 2 * MARGIN;
        double y = MARGIN;
        if (typesetting.captioned()) {
            y = sheet.paragraph(figure.title(), Ink.TITLE_SIZE, Ink.TEXT, MARGIN, y, textWidth) + 5;
        }
        if (figure instanceof Chart chart) {
            y = new ChartPainter(chart, typesetting, sheet).paint(y);
        } else if (figure instanceof Gallery gallery) {
            y = new GalleryPainter(gallery, typesetting, sheet).paint(y);
        }
        if (typesetting.captioned()) {
            y = sheet.paragraph(figure.caption(), Ink.CAPTION_SIZE, Ink.QUIET_TEXT, MARGIN, y + 5, textWidth);
        }
        sheet.bottom = y + MARGIN;
        return sheet;
    }

    int width() {
        return width;
    }

    int height() {
        return (int) Math.ceil(bottom);
    }

    List<Label> labels() {
        return labels;
    }

    /** All but the text. */
    void paint(Graphics2D g) {
        g.setColor(Color.WHITE);
        g.fill(new Rectangle2D.Double(0, 0, width, height()));
        strokes.forEach(stroke -> stroke.accept(g));
    }

    void draw(Consumer<Graphics2D> stroke) {
        strokes.add(stroke);
    }

    void axisLine(double x1, double y1, double x2, double y2) {
        draw(g -> {
            g.setColor(Ink.AXIS);
            g.setStroke(Ink.HAIRLINE);
            g.draw(new Line2D.Double(x1, y1, x2, y2));
        });
    }

    void write(String text, double size, Color colour, double left, double baseline) {
        labels.add(new Label(text, size, colour, left, baseline));
    }

    /** Writes wrapped text below {@code top}, and returns where it ends. */
    double paragraph(String text, double size, Color colour, double left, double top, double room) {
        double y = top;
        for (String line : Typeface.wrap(text, size, room)) {
            write(line, size, colour, left, y + size * ASCENT);
            y += size * LINE_SPACING;
        }
        return y;
    }
}
