package org.pvsbench.harness.report.figure;

import java.util.List;
import java.util.stream.DoubleStream;

/**
 * Panels stacked on one horizontal axis, with one legend.
 *
 * @param highlightMeaning the legend's words for the highlighted points, if there are any
 */
public record Chart(String title, String caption, Axis x, List<Panel> panels, String highlightMeaning)
        implements Figure {
    public Chart highlighting(String meaning) {
        return new Chart(title, caption, x, panels, meaning);
    }

    Scale xScale(double length) {
        DoubleStream values = panels.stream()
                .flatMap(Panel::points)
                .flatMapToDouble(
                        point -> DoubleStream.of(point.x().low(), point.x().high()));
        return Scale.horizontal(x, values.toArray(), length);
    }
}
