package org.pvsbench.harness.report.figure;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What the colours and markers mean, once for all panels. */
record Legend(List<Entry> entries) {
    private static final double SAMPLE_WIDTH = 17;
    private static final double TEXT_INDENT = SAMPLE_WIDTH + 4;
    private static final double ROW_GAP = 2.5;
    private static final double COLUMN_GAP = 8;

    /** One label, and the sample that stands before it. */
    sealed interface Entry {
        String label();

        default String detail() {
            return "";
        }
    }

    record OfSeries(String label, String detail, Style style) implements Entry {}

    record OfRule(String label, Style style) implements Entry {}

    record OfArea(String label, Color colour) implements Entry {}

    record OfRing(String label) implements Entry {}

    static Legend of(Chart chart, Typesetting typesetting) {
        Set<Entry> entries = new LinkedHashSet<>();
        chart.panels()
                .forEach(panel -> panel.series()
                        .forEach(series -> entries.add(new OfSeries(
                                series.label(), typesetting.isWide() ? series.detail() : "", series.style()))));
        chart.panels()
                .forEach(panel -> panel.rules().forEach(rule -> entries.add(new OfRule(rule.label(), rule.style()))));
        if (chart.panels().stream()
                .flatMap(panel -> panel.series().stream())
                .anyMatch(series -> !chart.ringedIn(series).isEmpty())) {
            entries.add(new OfRing(chart.frontMeaning()));
        }
        List<String> bands = chart.panels().stream()
                .flatMap(panel -> panel.band().stream())
                .map(Panel.Band::label)
                .distinct()
                .toList();
        if (!bands.isEmpty()) {
            entries.add(new OfArea(String.join("; ", bands), Ink.BAND));
        }
        return new Legend(new ArrayList<>(entries));
    }

    /** The width of one column in which no label wraps. */
    double naturalWidth() {
        return TEXT_INDENT
                + 1
                + entries.stream()
                        .mapToDouble(entry -> Math.max(
                                Typeface.width(entry.label(), Ink.LABEL_SIZE),
                                Typeface.width(entry.detail(), Ink.CAPTION_SIZE)))
                        .max()
                        .orElse(0);
    }

    /** As many columns as fit side by side, and two of wrapped labels at the least. Returns where they end. */
    double paintAcross(Sheet sheet, double left, double top, double width) {
        double columnWidth = Math.min(naturalWidth(), (width - COLUMN_GAP) / 2);
        int columns = (int) ((width + COLUMN_GAP) / (columnWidth + COLUMN_GAP));
        int rows = (entries.size() + columns - 1) / columns;
        double bottom = top;
        for (int first = 0; first < entries.size(); first += rows) {
            Legend column = new Legend(entries.subList(first, Math.min(first + rows, entries.size())));
            bottom = Math.max(bottom, column.paintDown(sheet, left, top, columnWidth));
            left += columnWidth + COLUMN_GAP;
        }
        return bottom;
    }

    /** One column. Returns where it ends. */
    double paintDown(Sheet sheet, double left, double top, double width) {
        double y = top;
        for (Entry entry : entries) {
            double middle = y + Ink.LABEL_SIZE * 0.65;
            sheet.draw(g -> paintSample(g, entry, left, middle));
            y = sheet.paragraph(entry.label(), Ink.LABEL_SIZE, Ink.TEXT, left + TEXT_INDENT, y, width - TEXT_INDENT);
            y = sheet.paragraph(
                            entry.detail(),
                            Ink.CAPTION_SIZE,
                            Ink.QUIET_TEXT,
                            left + TEXT_INDENT,
                            y,
                            width - TEXT_INDENT)
                    + ROW_GAP;
        }
        return y;
    }

    private static void paintSample(Graphics2D g, Entry entry, double left, double middle) {
        double centre = left + SAMPLE_WIDTH / 2;
        if (entry instanceof OfSeries series) {
            paintLine(g, series.style(), series.style().lineWidth(), left, middle);
            Markers.of(series.style(), series.style().markerRadius()).paint(g, centre, middle, 0);
        } else if (entry instanceof OfRule rule) {
            paintLine(g, rule.style(), Ink.RULE_WIDTH, left, middle);
        } else if (entry instanceof OfArea area) {
            Rectangle2D patch = new Rectangle2D.Double(left + 2, middle - 3, SAMPLE_WIDTH - 4, 6);
            g.setColor(area.colour());
            g.fill(patch);
            g.setColor(Ink.RING);
            g.setStroke(Ink.HAIRLINE);
            g.draw(patch);
        } else {
            Markers.ring().paint(g, centre, middle, 0);
        }
    }

    private static void paintLine(Graphics2D g, Style style, float width, double left, double middle) {
        g.setColor(style.colour());
        g.setStroke(style.stroke(width));
        g.draw(new Line2D.Double(left, middle, left + SAMPLE_WIDTH, middle));
    }
}
