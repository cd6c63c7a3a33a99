package org.pvsbench.harness.report.figure;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.pvsbench.harness.report.table.Latex;
import org.pvsbench.harness.report.table.Unit;

/** A chart as one {@code tikzpicture} that holds its data and is set in the paper's own font. */
final class Pgfplots {
    /** Kept free for tick labels at the left, and for a legend at the right, in points. */
    private static final int LABEL_ROOM = 40;

    private static final int LEGEND_ROOM = 150;
    private static final int MARGIN = 12;

    private final Chart chart;
    private final Typesetting typesetting;
    private final int width;
    private final Scale x;
    private final StringBuilder out = new StringBuilder();

    private Pgfplots(Chart chart, Typesetting typesetting) {
        this.chart = chart;
        this.typesetting = typesetting;
        this.width = typesetting.width() - LABEL_ROOM - (typesetting.isWide() ? LEGEND_ROOM : MARGIN);
        this.x = chart.xScale(width);
    }

    static String of(Chart chart, Typesetting typesetting) {
        return new Pgfplots(chart, typesetting).picture();
    }

    private String picture() {
        Legend legend = Legend.of(chart, typesetting);
        out.append(Latex.header("pgfplots", chart.title(), chart.caption()));
        out.append("\\begin{tikzpicture}[font=\\scriptsize]\n").append(PgfStyles.definitions(legend));
        for (int i = 0; i < chart.panels().size(); i++) {
            panel(i);
        }
        String place = typesetting.isWide()
                ? "anchor=north west, xshift=6pt] at (panel0.north east)"
                : "anchor=north west, yshift=-3pt] at (current bounding box.south west)";
        out.append("\\matrix[inner sep=1pt, ").append(place).append(" {\n");
        out.append(
                typesetting.isWide()
                        ? PgfStyles.legendRows(legend, 1, LEGEND_ROOM - 6)
                        : PgfStyles.legendRows(legend, 2, (typesetting.width() - MARGIN) / 2));
        return out.append("};\n\\end{tikzpicture}\n").toString();
    }

    private void panel(int index) {
        Panel panel = chart.panels().get(index);
        int height = ChartPainter.panelHeight(chart, panel, typesetting);
        Scale y = panel.yScale(height);
        if (y.gap().isPresent()) {
            out.append("% This axis is logarithmic, so each zero stands at ")
                    .append(PgfStyles.number(y.zero()))
                    .append(", below a break.\n");
        }
        out.append("\\begin{axis}[\n  ")
                .append(String.join(",\n  ", options(index, height, y)))
                .append("]\n");
        panel.band()
                .ifPresent(band -> out.append("\\fill[pvsband] " + at(x.min(), y.drawn(0)) + " rectangle "
                        + at(x.max(), y.drawn(band.top())) + ";\n"));
        for (Panel.Rule rule : panel.rules()) {
            double value = y.drawn(rule.value());
            out.append("\\draw[" + PgfStyles.line(rule.style(), Ink.RULE_WIDTH) + "] " + at(x.min(), value) + " -- "
                    + at(x.max(), value) + ";\n");
        }
        panel.inDrawingOrder().forEach(series -> series(series, y));
        y.gap().ifPresent(gap -> axisBreak(x.min(), gap, 90));
        x.gap().ifPresent(gap -> axisBreak(gap, y.min(), 0));
        out.append("\\end{axis}\n");
    }

    private List<String> options(int index, int height, Scale y) {
        Axis axis = chart.panels().get(index).y();
        List<String> options = new ArrayList<>(List.of(
                "name=panel" + index + ", scale only axis, width=" + width + "pt, height=" + height + "pt, clip=false",
                "axis lines*=left, tick align=outside, major tick length=2.5pt, minor tick length=1.3pt, scaled ticks=false",
                "grid=major, major grid style={black!10}",
                "title={" + Latex.text(axis.fullTitle()) + "}",
                "every axis title/.style={at={(0,1)}, anchor=south west, inner sep=0pt, yshift=3pt, align=flush left, text width="
                        + width + "pt}",
                scaleOptions("x", x, chart.x().unit()),
                scaleOptions("y", y, axis.unit())));
        if (index > 0) {
            options.add("at={(panel" + (index - 1) + ".south west)}, anchor=above north west, yshift=-9pt");
        }
        options.add(
                index < chart.panels().size() - 1
                        ? "xticklabels={}"
                        : "xlabel={" + Latex.text(chart.x().fullTitle())
                                + "}, xlabel near ticks, xlabel style={align=flush center, text width=" + width
                                + "pt}");
        return options;
    }

    private static String scaleOptions(String name, Scale scale, Unit unit) {
        String labels = scale.ticks().stream()
                .map(tick -> "{" + Latex.text(unit.format(tick)) + "}")
                .collect(Collectors.joining(","));
        return name + "mode=" + (scale.logarithmic() ? "log, " : "normal, ")
                + name + "min=" + PgfStyles.number(scale.min()) + ", " + name + "max=" + PgfStyles.number(scale.max())
                + ",\n  "
                + name + "tick={" + list(scale, scale.ticks()) + "}, " + name + "ticklabels={" + labels + "}"
                + (scale.minorTicks().isEmpty()
                        ? ""
                        : ",\n  minor " + name + "tick={" + list(scale, scale.minorTicks()) + "}");
    }

    private static String list(Scale scale, List<Double> values) {
        return values.stream()
                .map(value -> PgfStyles.number(scale.drawn(value)))
                .collect(Collectors.joining(","));
    }

    private void series(Series series, Scale y) {
        Style style = series.style();
        out.append("% ").append(Latex.text(series.label())).append('\n');
        plot("only marks, " + PgfStyles.RING, chart.ringedIn(series), y);
        plot(
                PgfStyles.line(style, style.lineWidth()) + ", " + PgfStyles.marks(style, style.markerRadius()),
                series.line(),
                y);
        plot("only marks, " + PgfStyles.marks(style, Ink.SMALL_MARKER_RADIUS), series.pointsIn(Point.Role.ASIDE), y);
        for (Point point : series.points()) {
            double across = x.drawn(point.x().median());
            double up = y.drawn(point.y().median());
            if (point.x().hasSpread()) {
                bar(
                        style,
                        at(x.drawn(point.x().low()), up),
                        at(x.drawn(point.x().high()), up));
            }
            if (point.y().hasSpread()) {
                bar(
                        style,
                        at(across, y.drawn(point.y().low())),
                        at(across, y.drawn(point.y().high())));
            }
        }
    }

    private void plot(String options, List<Point> points, Scale y) {
        if (points.isEmpty()) {
            return;
        }
        out.append("\\addplot[").append(options).append("] coordinates {\n");
        for (Point point : points) {
            out.append("  (" + PgfStyles.number(x.drawn(point.x().median())) + ","
                    + PgfStyles.number(y.drawn(point.y().median())) + ")\n");
        }
        out.append("};\n");
    }

    private void bar(Style style, String from, String to) {
        out.append("\\draw[" + PgfStyles.colour(style) + "] " + from + " -- " + to + ";\n");
    }

    private void axisBreak(double across, double up, int turnDegrees) {
        out.append("\\node[fill=white, inner sep=0pt, font=\\tiny, rotate=" + turnDegrees + "] at " + at(across, up)
                + " {/\\kern-1pt/};\n");
    }

    private static String at(double across, double up) {
        return "(axis cs:" + PgfStyles.number(across) + "," + PgfStyles.number(up) + ")";
    }
}
