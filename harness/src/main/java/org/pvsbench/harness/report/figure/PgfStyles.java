package org.pvsbench.harness.report.figure;

import java.awt.Color;
import java.awt.geom.Point2D;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.pvsbench.harness.report.table.Latex;

/** Colours, lines, markers and the legend in TikZ, alike to those of the other formats. */
final class PgfStyles {
    static final String RING = "mark=o, mark size=" + number(Ink.RING_RADIUS) + "pt, pvsring";

    private static final int SAMPLE_ROOM = 23;

    private PgfStyles() {}

    static String number(double value) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(6))
                .stripTrailingZeros()
                .toPlainString();
    }

    /** Every style of a chart is in its legend. */
    static String definitions(Legend legend) {
        Set<String> lines = new LinkedHashSet<>(List.of(define("pvsband", Ink.BAND), define("pvsring", Ink.RING)));
        for (Legend.Entry entry : legend.entries()) {
            if (entry instanceof Legend.OfSeries series) {
                lines.add(define(colour(series.style()), series.style().colour()));
                lines.add(define(series.style().symbol()));
            } else if (entry instanceof Legend.OfRule rule) {
                lines.add(define(colour(rule.style()), rule.style().colour()));
            }
        }
        return String.join("", lines);
    }

    static String colour(Style style) {
        return "pvs" + hexOf(style.colour());
    }

    static String line(Style style, float width) {
        StringBuilder options = new StringBuilder(colour(style) + ", line width=" + width + "pt");
        for (int i = 0; i < style.dashes().size(); i++) {
            options.append(i == 0 ? ", dash pattern=" : " ").append(i % 2 == 0 ? "on " : "off ");
            options.append(number(style.dashes().get(i))).append("pt");
        }
        return options.toString();
    }

    static String marks(Style style, double radius) {
        return "mark=" + name(style.symbol()) + ", mark size=" + number(radius) + "pt, mark options={solid, thin, draw="
                + colour(style) + ", fill=" + colour(style) + (style.isHollow() ? ", fill opacity=0}" : "}");
    }

    /** The rows of a TikZ matrix. A pgfplots legend belongs to one axis, and would need a second pass to stand apart. */
    static String legendRows(Legend legend, int columns, int columnWidth) {
        List<Legend.Entry> entries = legend.entries();
        int rows = (entries.size() + columns - 1) / columns;
        StringBuilder out = new StringBuilder();
        for (int row = 0; row < rows; row++) {
            List<String> cells = new ArrayList<>();
            for (int i = row; i < entries.size(); i += rows) {
                cells.add(sample(entries.get(i)) + "\n  " + words(entries.get(i), columnWidth - SAMPLE_ROOM));
            }
            out.append("  ")
                    .append(String.join(" \\pgfmatrixnextcell\n  ", cells))
                    .append(" \\\\\n");
        }
        return out.toString();
    }

    private static String sample(Legend.Entry entry) {
        if (entry instanceof Legend.OfSeries series) {
            return dash(series.style(), series.style().lineWidth()) + " \\path plot["
                    + marks(series.style(), series.style().markerRadius()) + "] coordinates {(8pt,0)};";
        }
        if (entry instanceof Legend.OfRule rule) {
            return dash(rule.style(), Ink.RULE_WIDTH);
        }
        return entry instanceof Legend.OfArea
                ? "\\filldraw[fill=pvsband, draw=pvsring] (2pt,-3pt) rectangle (14pt,3pt);"
                : "\\draw[pvsring] (8pt,0) circle[radius=" + number(Ink.RING_RADIUS) + "pt];";
    }

    private static String dash(Style style, float width) {
        return "\\draw[" + line(style, width) + "] (0,0) -- (16pt,0);";
    }

    private static String words(Legend.Entry entry, int width) {
        String detail =
                entry.detail().isEmpty() ? "" : "\\par\\textcolor{black!60}{" + Latex.text(entry.detail()) + "}";
        return "\\node[anchor=base west, align=flush left, text width=" + width + "pt] at (18pt,-2pt) {"
                + Latex.text(entry.label()) + detail + "};";
    }

    private static String define(String name, Color colour) {
        return "\\definecolor{" + name + "}{HTML}{" + hexOf(colour) + "}\n";
    }

    private static String hexOf(Color colour) {
        return String.format(Locale.ROOT, "%06X", colour.getRGB() & 0xFFFFFF);
    }

    private static String define(Symbol symbol) {
        List<String> corners = symbol.corners(1).stream().map(PgfStyles::corner).toList();
        return "\\pgfdeclareplotmark{" + name(symbol) + "}{\\pgfpathmoveto{" + corners.get(0) + "}"
                + corners.stream()
                        .skip(1)
                        .map(corner -> "\\pgfpathlineto{" + corner + "}")
                        .collect(Collectors.joining())
                + "\\pgfpathclose\\pgfusepathqfillstroke}\n";
    }

    private static String corner(Point2D point) {
        return String.format(
                Locale.ROOT, "\\pgfqpoint{%.2f\\pgfplotmarksize}{%.2f\\pgfplotmarksize}", point.getX(), point.getY());
    }

    private static String name(Symbol symbol) {
        return "pvs-" + symbol.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
