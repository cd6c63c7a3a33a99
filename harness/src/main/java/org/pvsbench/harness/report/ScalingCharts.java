package org.pvsbench.harness.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.pvsbench.harness.report.figure.Axis;
import org.pvsbench.harness.report.figure.Chart;
import org.pvsbench.harness.report.figure.Panel;
import org.pvsbench.harness.report.figure.Point;
import org.pvsbench.harness.report.figure.Series;
import org.pvsbench.harness.report.figure.Style;
import org.pvsbench.harness.report.table.Unit;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.harness.score.stats.Estimate;

/** How the methods scale, with the size of a level and with threads, and how the certificates close in. */
record ScalingCharts(Study study) {

    Optional<Chart> againstCells(List<Measure> measures) {
        Representatives chosen = Representatives.of(study.keeping(study.time()::isKnown), Optional.empty());
        List<Panel> panels = measures.stream()
                .filter(study::has)
                .map(measure -> Panel.of(
                        measure.axisOnEachLevel(study),
                        chosen.tracks().stream()
                                .filter(measure::isKnown)
                                .map(track -> overCells(track, measure))
                                .toList()))
                .filter(panel -> !panel.series().isEmpty())
                .toList();
        String caption = Phrases.sentences(
                "Each method is shown at one setting, with a point for each level on which that finished.",
                study.basis(),
                study.sampling(),
                study.conditions());
        return study.levels().size() < 2 || panels.isEmpty()
                ? Optional.empty()
                : Optional.of(new Chart(
                        "Scaling with the level's size",
                        caption,
                        Axis.logarithmic("Cells", "", Unit.NUMBER),
                        panels,
                        ""));
    }

    /** Always by the wall clock, since CPU time does not fall with more threads. */
    Optional<Chart> speedUp() {
        Study timed = new Study(study.levels(), study.tried(), Clock.WALL, study.timing());
        List<Series> series = new ArrayList<>();
        for (List<Setting> alike : Groups.of(
                timed.keeping(timed.time()::isKnown).tried(),
                setting -> setting.method().nameAtAnyThreads())) {
            speedUp(new Study(study.levels(), alike, Clock.WALL, study.timing()))
                    .ifPresent(series::add);
        }
        if (series.isEmpty()) {
            return Optional.empty();
        }
        series.add(ideal(series));
        String caption = Phrases.sentences(
                "Each method at one setting: its time on the fewest threads that it had, divided by its time on more.",
                study.levels().size() == 1 ? "" : "Geometric means over the levels.",
                timed.sampling(),
                timed.conditions());
        Panel panel =
                Panel.of(new Axis("Speed-up", "over the fewest threads", Unit.FACTOR, Axis.Spacing.DOUBLING), series);
        return Optional.of(new Chart(
                study.title("Speed-up"),
                caption,
                new Axis("Threads", "", Unit.NUMBER, Axis.Spacing.DOUBLING),
                List.of(panel),
                ""));
    }

    Optional<Chart> bracketGap() {
        Palette palette = new Palette();
        List<Series> series = new ArrayList<>();
        for (ScoredLevel level : study.levels()) {
            StoredLevel.Bracket bracket = level.stored().bracket();
            if (bracket != null && !bracket.history().isEmpty()) {
                series.add(new Series(
                        level.name(),
                        "",
                        palette.next(),
                        bracket.history().stream().map(ScalingCharts::gap).toList()));
            }
        }
        Panel panel = Panel.of(
                Axis.logarithmic("Undecided pairs", "share of the upper bound at the time", Unit.SHARE), series);
        String caption =
                "A pair is undecided until it has a line of sight or is proven to have none. Each level is timed on the machine that made its certificate.";
        return series.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        new Chart("The bracket's gap against time", caption, Clock.WALL.axis(), List.of(panel), ""));
    }

    private static Series overCells(Track track, Measure measure) {
        List<Point> points = track.stops().stream()
                .map(stop -> new Point(
                        stop.level().name() + " " + stop.spec(),
                        Estimate.exactly(stop.level().stored().cells()),
                        measure.of(stop).orElseThrow(),
                        Point.Role.JOINED))
                .toList();
        return new Series(track.first().fullName(), "", track.method().style(), points);
    }

    /** Of one method at all its counts of threads, if it has several. */
    private static Optional<Series> speedUp(Study ofMethod) {
        Optional<Track> slowest = Representatives.of(ofMethod, Optional.empty()).tracks().stream()
                .min(Comparator.comparingInt(ScalingCharts::threadsOf));
        return slowest.flatMap(base -> {
            List<Point> points = ofMethod.tracks().stream()
                    .filter(track -> track.first().spec().equals(base.first().spec())
                            && base.stops().stream()
                                    .allMatch(stop -> track.on(stop.level()).isPresent()))
                    .map(track -> new Point(
                            track.first().spec(),
                            Estimate.exactly(threadsOf(track)),
                            new Contrast(base, track, ofMethod.time()).overTheseLevels(),
                            Point.Role.JOINED))
                    .toList();
            Series series = new Series(
                    base.method().nameAtAnyThreads(),
                    base.first().name(),
                    base.method().style(),
                    points);
            return Optional.of(series).filter(any -> points.size() > 1);
        });
    }

    private static Series ideal(List<Series> measured) {
        List<Double> threads = measured.stream()
                .flatMap(series -> series.points().stream())
                .map(point -> point.x().median())
                .distinct()
                .toList();
        double fewest = Collections.min(threads);
        List<Point> points = threads.stream()
                .map(count ->
                        new Point("", Estimate.exactly(count), Estimate.exactly(count / fewest), Point.Role.JOINED))
                .toList();
        return new Series("in proportion to threads", "", Style.baseline(1), points);
    }

    private static int threadsOf(Track track) {
        return track.first().trials().get(0).threads();
    }

    private static Point gap(StoredLevel.Step step) {
        double share = (double) (step.upperPairs() - step.lowerPairs()) / Math.max(1, step.upperPairs());
        return new Point("", Estimate.exactly(step.seconds()), Estimate.exactly(share), Point.Role.JOINED);
    }
}
