package org.pvsbench.harness.report.figure;

import java.awt.BasicStroke;
import java.awt.Color;

/** The greys, line widths and sizes, in points, that all figures share. */
final class Ink {
    static final Color TEXT = new Color(0x1A1A1A);
    static final Color QUIET_TEXT = new Color(0x5A5A5A);
    static final Color AXIS = new Color(0x404040);
    static final Color GRID = new Color(0xE4E4E4);
    static final Color BAND = new Color(0xF3EFE2);
    static final Color RING = new Color(0x8A8A8A);

    static final BasicStroke HAIRLINE = solid(0.4f);
    static final BasicStroke THIN = solid(0.55f);

    static final float SERIES_WIDTH = 0.9f;
    static final float RULE_WIDTH = 0.6f;

    static final double TITLE_SIZE = 9;
    static final double HEADING_SIZE = 8;
    static final double LABEL_SIZE = 7;
    static final double CAPTION_SIZE = 6.5;

    static final double MARKER_RADIUS = 2.1;
    static final double SMALL_MARKER_RADIUS = 1.25;
    static final double RING_RADIUS = 4.6;

    private Ink() {}

    private static BasicStroke solid(float width) {
        return new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER);
    }
}
