package org.pvsbench.harness.report.figure;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/**
 * Panels stacked on one horizontal axis, with one legend.
 *
 * @param frontMeaning the legend's words for the rings round the Pareto front; if it is empty, none are drawn
 */
public record Chart(String title, String caption, Axis x, List<Panel> panels, String frontMeaning) implements Figure {

    /** Says in the caption what the panels of nothing but zeros would show. The first stays if all are such. */
    public Chart withoutEmptyPanels() {
        List<Panel> full = panels.stream().filter(panel -> !panel.isEmpty()).toList();
        List<Panel> kept = full.isEmpty() ? panels.subList(0, 1) : full;
        String zeros = panels.stream()
                .filter(panel -> !kept.contains(panel))
                .map(panel -> panel.y().title() + ": zero for every series. ")
                .collect(Collectors.joining());
        return new Chart(title, zeros + caption, x, kept, frontMeaning);
    }

    List<Point> ringedIn(Series series) {
        return frontMeaning.isEmpty() ? List.of() : series.pointsIn(Point.Role.FRONT);
    }

    Scale xScale(double length) {
        DoubleStream values = panels.stream()
                .flatMap(Panel::points)
                .flatMapToDouble(
                        point -> DoubleStream.of(point.x().low(), point.x().high()));
        return Scale.horizontal(x, values.toArray(), length);
    }
}
