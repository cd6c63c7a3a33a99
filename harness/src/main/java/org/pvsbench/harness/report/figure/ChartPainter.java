package org.pvsbench.harness.report.figure;

import java.awt.Rectangle;
import java.util.function.DoubleUnaryOperator;

/** Lays a chart out: each panel under its heading, the axes round them, and the legend beside or below. */
final class ChartPainter {
    private static final int WIDEST_LEGEND = 150;
    private static final int LEGEND_GAP = 14;
    private static final int PANEL_GAP = 9;
    private static final double TICK = 2.5;
    private static final double MINOR_TICK = 1.3;
    private static final double LABEL_GAP = TICK + 2;
    private static final double HALF_BREAK = 1.3;

    private final Chart chart;
    private final Typesetting typesetting;
    private final Sheet sheet;
    private final Legend legend;
    private final int left;
    private final int width;
    private final Scale x;

    ChartPainter(Chart chart, Typesetting typesetting, Sheet sheet) {
        this.chart = chart;
        this.typesetting = typesetting;
        this.sheet = sheet;
        this.legend = Legend.of(chart, typesetting);
        this.left = Sheet.MARGIN + (int) Math.ceil(widestTickLabel(chart, typesetting) + LABEL_GAP);
        int beside =
                typesetting.isWide() ? LEGEND_GAP + (int) Math.min(WIDEST_LEGEND, Math.ceil(legend.naturalWidth())) : 0;
        this.width = typesetting.width() - Sheet.MARGIN - beside - left;
        this.x = chart.xScale(width);
    }

    /** A panel of nothing but zeros needs only one row of markers. */
    static int panelHeight(Chart chart, Panel panel, Typesetting typesetting) {
        if (panel.isAllZero()) {
            return 24;
        }
        int wide = switch (chart.panels().size()) {
            case 1 -> 160;
            case 2 -> 120;
            default -> 90;
        };
        return typesetting.isWide() ? wide : wide * 4 / 5;
    }

    /** Returns where the chart ends. */
    double paint(double top) {
        double y = top - PANEL_GAP;
        for (Panel panel : chart.panels()) {
            int plotTop = (int) Math.ceil(paintHeading(panel.y(), y + PANEL_GAP)) + 1;
            Rectangle area = new Rectangle(left, plotTop, width, panelHeight(chart, panel, typesetting));
            Scale scale = panel.yScale(area.height);
            sheet.draw(new Plot(chart, panel, area, x, scale)::paint);
            paintVerticalAxis(panel.y(), scale, area);
            paintHorizontalAxis(area.getMaxY());
            y = area.getMaxY();
        }
        y = paintHorizontalLabels(y);
        if (!typesetting.isWide()) {
            return legend.paintAcross(sheet, Sheet.MARGIN, y + 5, typesetting.width() - 2 * Sheet.MARGIN);
        }
        int legendLeft = left + width + LEGEND_GAP;
        return Math.max(
                y, legend.paintDown(sheet, legendLeft, top + 12, typesetting.width() - Sheet.MARGIN - legendLeft));
    }

    private static double widestTickLabel(Chart chart, Typesetting typesetting) {
        return chart.panels().stream()
                .flatMap(panel -> panel.yScale(panelHeight(chart, panel, typesetting)).ticks().stream()
                        .map(panel.y().unit()::format))
                .mapToDouble(label -> Typeface.width(label, Ink.LABEL_SIZE))
                .max()
                .orElse(0);
    }

    /** Level above the panel, where there is room to name the denominator. */
    private double paintHeading(Axis axis, double top) {
        double end = sheet.paragraph(axis.title(), Ink.HEADING_SIZE, Ink.TEXT, left, top, width);
        double titleWidth = Typeface.width(axis.title(), Ink.HEADING_SIZE) + 5;
        boolean fitsBeside = titleWidth + Typeface.width(axis.detail(), Ink.LABEL_SIZE) < width;
        double indent = fitsBeside ? titleWidth : 0;
        double detailTop = fitsBeside ? top + (Ink.HEADING_SIZE - Ink.LABEL_SIZE) * Sheet.ASCENT : end;
        return Math.max(
                end,
                sheet.paragraph(
                        axis.detail(), Ink.LABEL_SIZE, Ink.QUIET_TEXT, left + indent, detailTop, width - indent));
    }

    private void paintVerticalAxis(Axis axis, Scale scale, Rectangle area) {
        DoubleUnaryOperator place = value -> area.getMaxY() - scale.position(value) * area.height;
        paintSpine(
                scale,
                place,
                area.y,
                area.getMaxY(),
                (from, out, to, outEnd) -> sheet.axisLine(left - out, from, left - outEnd, to));
        for (double tick : scale.ticks()) {
            String label = axis.unit().format(tick);
            double labelLeft = left - LABEL_GAP - Typeface.width(label, Ink.LABEL_SIZE);
            sheet.write(label, Ink.LABEL_SIZE, Ink.TEXT, labelLeft, place.applyAsDouble(tick) + Ink.LABEL_SIZE * 0.35);
        }
    }

    private void paintHorizontalAxis(double y) {
        paintSpine(
                x,
                this::across,
                left,
                left + width,
                (from, out, to, outEnd) -> sheet.axisLine(from, y + out, to, y + outEnd));
    }

    /** Draws a line between two places, each given along an axis and outwards from it. */
    private interface AxisPen {
        void line(double from, double out, double to, double outEnd);
    }

    private static void paintSpine(Scale scale, DoubleUnaryOperator place, double start, double end, AxisPen pen) {
        if (scale.gap().isPresent()) {
            double gap = place.applyAsDouble(scale.gap().getAsDouble());
            pen.line(start, 0, gap - HALF_BREAK, 0);
            pen.line(gap + HALF_BREAK, 0, end, 0);
            pen.line(gap - HALF_BREAK + 1, TICK, gap - HALF_BREAK - 1, -TICK);
            pen.line(gap + HALF_BREAK + 1, TICK, gap + HALF_BREAK - 1, -TICK);
        } else {
            pen.line(start, 0, end, 0);
        }
        scale.ticks().stream().map(place::applyAsDouble).forEach(at -> pen.line(at, 0, at, TICK));
        scale.minorTicks().stream().map(place::applyAsDouble).forEach(at -> pen.line(at, 0, at, MINOR_TICK));
    }

    private double paintHorizontalLabels(double axisY) {
        double y = axisY + LABEL_GAP + Ink.LABEL_SIZE * 0.8;
        for (double tick : x.ticks()) {
            writeCentred(chart.x().unit().format(tick), Ink.LABEL_SIZE, across(tick), y);
        }
        y += 2;
        for (String line : Typeface.wrap(chart.x().fullTitle(), Ink.HEADING_SIZE, width)) {
            y += Ink.HEADING_SIZE * Sheet.LINE_SPACING;
            writeCentred(line, Ink.HEADING_SIZE, left + width / 2.0, y);
        }
        return y + 2;
    }

    private void writeCentred(String text, double size, double centre, double baseline) {
        double textWidth = Typeface.width(text, size);
        sheet.write(
                text, size, Ink.TEXT, Math.min(centre - textWidth / 2, typesetting.width() - 1 - textWidth), baseline);
    }

    private double across(double value) {
        return left + x.position(value) * width;
    }
}
