package org.pvsbench.harness.report.figure;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** One quantity, plotted against the chart's horizontal axis. */
public record Panel(Axis y, List<Series> series, List<Rule> rules, Optional<Band> band) {
    /** A value that has no place on the horizontal axis, drawn as a line right across. */
    public record Rule(String label, Style style, double value) {}

    /** A shaded strip from zero up. */
    public record Band(String label, double top) {}

    public static Panel of(Axis y, List<Series> series) {
        return new Panel(y, series, List.of(), Optional.empty());
    }

    Stream<Point> points() {
        return series.stream().flatMap(each -> each.points().stream());
    }

    /** Series of nothing but zeros lie under the few that reach zero from above, and a highlighted one over all. */
    List<Series> inDrawingOrder() {
        return series.stream()
                .sorted(Comparator.comparing((Series each) -> each.style().highlighted())
                        .thenComparing(each -> each.points().stream()
                                .anyMatch(point -> point.y().high() > 0)))
                .toList();
    }

    /** Whether it has no value above zero, whatever its band. */
    boolean isEmpty() {
        return new Panel(y, series, rules, Optional.empty()).isAllZero();
    }

    boolean isAllZero() {
        return values().allMatch(value -> value == 0);
    }

    Scale yScale(double length) {
        return Scale.vertical(y, values().toArray(), length);
    }

    private DoubleStream values() {
        return Stream.of(
                        points().flatMapToDouble(point ->
                                DoubleStream.of(point.y().low(), point.y().high())),
                        rules.stream().mapToDouble(Rule::value),
                        band.stream().flatMapToDouble(strip -> DoubleStream.of(0, strip.top())))
                .flatMapToDouble(values -> values);
    }
}
