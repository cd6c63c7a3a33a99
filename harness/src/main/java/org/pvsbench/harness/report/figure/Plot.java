package org.pvsbench.harness.report.figure;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.List;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.XYSeries.XYSeriesRenderStyle;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;

/**
 * The inside of one panel, as an XChart chart on the unit square.
 *
 * <p>XChart's logarithmic axes lose zeros and its error bars are symmetric, so values are placed by a {@link Scale} and
 * intervals are series of their own. Its text is switched off, because it needs system fonts.
 */
final class Plot {
    private final Rectangle area;
    private final Scale x;
    private final Scale y;
    private final XYChart chart;

    Plot(Chart whole, Panel panel, Rectangle area, Scale x, Scale y) {
        this.area = area;
        this.x = x;
        this.y = y;
        this.chart = new XYChart(area.width, area.height);
        stripToUnitSquare(chart.getStyler());
        panel.band().ifPresent(this::addBand);
        addGrid();
        panel.rules()
                .forEach(rule -> addAcross(
                        y.position(rule.value()),
                        rule.style().colour(),
                        rule.style().stroke(Ink.RULE_WIDTH)));
        panel.series().forEach(series -> addMarkers(whole.ringedIn(series), Markers.ring()));
        panel.inDrawingOrder().forEach(this::addLines);
        for (Series series : panel.inDrawingOrder()) {
            addMarkers(series.pointsIn(Point.Role.ASIDE), Markers.of(series.style(), Ink.SMALL_MARKER_RADIUS));
            addMarkers(series.line(), Markers.of(series.style(), series.style().markerRadius()));
        }
    }

    void paint(Graphics2D g) {
        g.translate(area.x, area.y);
        chart.paint(g, area.width, area.height);
        g.translate(-area.x, -area.y);
    }

    private static void stripToUnitSquare(XYStyler styler) {
        styler.setChartBackgroundColor(Color.WHITE)
                .setPlotBackgroundColor(Color.WHITE)
                .setPlotBorderVisible(false);
        styler.setChartTitleVisible(false)
                .setLegendVisible(false)
                .setChartPadding(0)
                .setPlotContentSize(1);
        styler.setAxisTitlesVisible(false)
                .setAxisTicksVisible(false)
                .setPlotGridLinesVisible(false)
                .setPlotMargin(0);
        styler.setXAxisMin(0.0).setXAxisMax(1.0).setYAxisMin(0.0).setYAxisMax(1.0);
        // XChart measures tick labels even when they are hidden, unless there is no room for any.
        styler.setXAxisTickMarkSpacingHint(Integer.MAX_VALUE).setYAxisTickMarkSpacingHint(Integer.MAX_VALUE);
    }

    private void addBand(Panel.Band band) {
        double bottom = y.position(0);
        double top = y.position(band.top());
        add(new double[] {0, 1, 1, 0}, new double[] {bottom, bottom, top, top})
                .setXYSeriesRenderStyle(XYSeriesRenderStyle.PolygonArea)
                .setLineStyle(Ink.HAIRLINE)
                .setLineColor(Ink.BAND)
                .setFillColor(Ink.BAND);
    }

    private void addGrid() {
        y.ticks().forEach(tick -> addAcross(y.position(tick), Ink.GRID, Ink.HAIRLINE));
        for (double tick : x.ticks()) {
            addLine(new double[] {x.position(tick), x.position(tick)}, new double[] {0, 1}, Ink.GRID, Ink.HAIRLINE);
        }
    }

    private void addAcross(double height, Color colour, BasicStroke stroke) {
        addLine(new double[] {0, 1}, new double[] {height, height}, colour, stroke);
    }

    private void addLines(Series series) {
        Color colour = series.style().colour();
        if (series.line().size() > 1) {
            addLine(
                    across(series.line()),
                    up(series.line()),
                    colour,
                    series.style().stroke(series.style().lineWidth()));
        }
        for (Point point : series.points()) {
            List<Point> twice = List.of(point, point);
            if (point.x().hasSpread()) {
                addLine(
                        new double[] {
                            x.position(point.x().low()), x.position(point.x().high())
                        },
                        up(twice),
                        colour,
                        Ink.THIN);
            }
            if (point.y().hasSpread()) {
                addLine(
                        across(twice),
                        new double[] {
                            y.position(point.y().low()), y.position(point.y().high())
                        },
                        colour,
                        Ink.THIN);
            }
        }
    }

    private void addLine(double[] across, double[] up, Color colour, BasicStroke stroke) {
        add(across, up).setLineColor(colour).setLineStyle(stroke);
    }

    private void addMarkers(List<Point> points, Marker marker) {
        if (!points.isEmpty()) {
            add(across(points), up(points))
                    .setXYSeriesRenderStyle(XYSeriesRenderStyle.Scatter)
                    .setMarker(marker);
        }
    }

    private XYSeries add(double[] across, double[] up) {
        XYSeries series = chart.addSeries("layer " + chart.getSeriesCollection().size(), across, up);
        series.setMarker(SeriesMarkers.NONE);
        return series;
    }

    private double[] across(List<Point> points) {
        return points.stream()
                .mapToDouble(point -> x.position(point.x().median()))
                .toArray();
    }

    private double[] up(List<Point> points) {
        return points.stream()
                .mapToDouble(point -> y.position(point.y().median()))
                .toArray();
    }
}
