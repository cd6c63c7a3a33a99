package org.pvsbench.harness.report.figure;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.pvsbench.harness.report.table.Unit;
import org.pvsbench.harness.results.CsvTable;
import org.pvsbench.harness.results.SpreadsheetText;
import org.pvsbench.harness.score.stats.Estimate;

/** Every value that a chart draws, one to a row and unrounded: times in seconds, and shares as fractions of one. */
final class ChartCsv {

    private static final List<String> COLUMNS = List.of(
            "series",
            "point",
            "role",
            "x_quantity",
            "x",
            "x_low",
            "x_high",
            "x_count",
            "y_quantity",
            "y",
            "y_low",
            "y_high",
            "y_count");

    private ChartCsv() {}

    static String of(Chart chart) throws IOException {
        List<List<String>> rows = new ArrayList<>(List.of(COLUMNS));
        for (Panel panel : chart.panels()) {
            for (Series series : panel.series()) {
                for (Point point : series.points()) {
                    String role = point.role() == Point.Role.FRONT
                            ? "front"
                            : point.role() == Point.Role.JOINED ? "line" : "aside";
                    rows.add(row(
                            List.of(series.label(), point.name(), role),
                            cells(chart.x(), point.x()),
                            cells(panel.y(), point.y())));
                }
            }
            panel.rules().forEach(rule -> rows.add(across(rule.label(), "rule", panel.y(), rule.value())));
            panel.band().ifPresent(band -> rows.add(across(band.label(), "band", panel.y(), band.top())));
        }
        return CsvTable.format(rows);
    }

    private static List<String> across(String label, String role, Axis y, double value) {
        return row(
                List.of(label, "", role),
                List.of("", "", "", "", ""),
                List.of(y.fullTitle(), Unit.exact(value), "", "", ""));
    }

    private static List<String> cells(Axis axis, Estimate value) {
        return List.of(
                axis.fullTitle(),
                Unit.exact(value.median()),
                Unit.exact(value.low()),
                Unit.exact(value.high()),
                Integer.toString(value.count()));
    }

    private static List<String> row(List<String> names, List<String> x, List<String> y) {
        return Stream.of(names, x, y)
                .flatMap(List::stream)
                .map(SpreadsheetText::protect)
                .toList();
    }
}
