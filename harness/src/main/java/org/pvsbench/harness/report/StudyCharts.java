package org.pvsbench.harness.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.pvsbench.harness.figure.Axis;
import org.pvsbench.harness.figure.Chart;
import org.pvsbench.harness.figure.Panel;
import org.pvsbench.harness.figure.Point;
import org.pvsbench.harness.figure.Series;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.harness.stats.Estimate;
import org.pvsbench.harness.stats.Pareto;
import org.pvsbench.harness.table.Unit;

/** The charts that span levels. */
record StudyCharts(Study study) {
    private record Cell(LevelResults level, Setting setting) {}

    /** One timed setting, on each level where all its trials finished. */
    private record Track(List<Cell> cells) {
        Setting first() {
            return cells.get(0).setting();
        }

        double meanOf(Function<Errors, Measure> error) {
            return cells.stream()
                    .mapToDouble(cell -> error.apply(cell.level().errors()).median(cell.setting()))
                    .average()
                    .orElseThrow();
        }

        double totalSeconds() {
            return cells.stream()
                    .mapToDouble(cell -> cell.level().time().median(cell.setting()))
                    .sum();
        }

        double[] costs() {
            return new double[] {totalSeconds(), meanOf(Errors::missed), meanOf(Errors::extra)};
        }
    }

    /** Only settings that finished on every level, since means over different levels could not be compared. */
    Optional<Chart> speedAndAccuracy() {
        int levels = study.levels().size();
        List<Track> whole = tracks().stream()
                .filter(track -> track.cells().size() == levels)
                .toList();
        if (levels < 2 || whole.isEmpty()) {
            return Optional.empty();
        }
        List<String> leftOut = study.levels().stream()
                .flatMap(level -> level.settings().stream())
                .filter(setting -> whole.stream().noneMatch(track -> isSame(track.first(), setting)))
                .map(Setting::fullName)
                .distinct()
                .toList();
        String caption = Words.sentences(
                "Each level weighs the same in the errors, and gives its medians over seeds and repeats.",
                study.basis(),
                study.conditions(),
                Words.listing("Left out, for want of a timed result on every level", leftOut));
        Axis time = study.time().axis();
        Axis total = Axis.logarithmic(time.title() + " for all levels", time.detail(), time.unit());
        List<Panel> panels = List.of(
                meanPanel("Missed pairs", whole, Errors::missed), meanPanel("Extra pairs", whole, Errors::extra));
        return Optional.of(new Chart(
                "Speed against accuracy over " + Words.count(levels, "level"),
                caption,
                total,
                panels,
                Panels.PAIR_FRONT));
    }

    Optional<Chart> timeAndSize() {
        Comparator<Track> bestFirst = Comparator.<Track>comparingInt(
                        track -> -track.cells().size())
                .thenComparingDouble(track -> track.meanOf(Errors::wrong));
        List<Track> chosen = Methods.groups(tracks(), track -> track.first().method()).stream()
                .map(ofMethod -> ofMethod.stream().min(bestFirst).orElseThrow())
                .toList();
        if (study.levels().size() < 2 || chosen.isEmpty()) {
            return Optional.empty();
        }
        List<Panel> panels = List.of(
                sizePanel(study.time().axis(), chosen, LevelResults::time),
                sizePanel(
                        shares("Missed pairs", "share"),
                        chosen,
                        level -> level.errors().missed()),
                sizePanel(
                        shares("Extra pairs", "share"),
                        chosen,
                        level -> level.errors().extra()));
        String caption = Words.sentences(
                "One point for each level. Each method is shown at its most accurate setting among those that finished on the most levels.",
                study.basis(),
                LevelResults.sampling(chosen.stream()
                        .flatMap(track -> track.cells().stream())
                        .map(Cell::setting)
                        .toList()),
                study.conditions());
        return Optional.of(
                new Chart("Time against level size", caption, Axis.logarithmic("Cells", "", Unit.NUMBER), panels, ""));
    }

    Optional<Chart> bracketGap() {
        List<Series> series = new ArrayList<>();
        for (LevelResults level : study.levels()) {
            StoredLevel.Bracket bracket = level.level().bracket();
            if (bracket != null && !bracket.history().isEmpty()) {
                series.add(new Series(
                        level.level().name(),
                        "",
                        Palette.nth(series.size()),
                        bracket.history().stream().map(StudyCharts::gap).toList()));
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

    private static Point gap(StoredLevel.Step step) {
        double share = (double) (step.upperPairs() - step.lowerPairs()) / Math.max(1, step.upperPairs());
        return new Point("", Estimate.exactly(step.seconds()), Estimate.exactly(share), Point.Role.JOINED);
    }

    private Panel meanPanel(String title, List<Track> tracks, Function<Errors, Measure> error) {
        List<Track> front = Methods.groups(
                        tracks, track -> track.first().method().machine())
                .stream()
                .flatMap(rivals -> Pareto.front(rivals, Track::costs).stream())
                .toList();
        List<Series> series = new ArrayList<>();
        for (List<Track> ofMethod :
                Methods.groups(tracks, track -> track.first().method())) {
            List<Track> line = Pareto.front(ofMethod, Track::costs);
            List<Point> points = ofMethod.stream()
                    .map(track -> new Point(
                            track.first().spec(),
                            Estimate.exactly(track.totalSeconds()),
                            Estimate.exactly(track.meanOf(error)),
                            Panels.role(front.contains(track), line.contains(track))))
                    .toList();
            Method method = ofMethod.get(0).first().method();
            series.add(new Series(
                    method.name(),
                    Parameters.sweep(ofMethod.stream().map(Track::first).toList()),
                    method.style(),
                    points));
        }
        return Panel.of(shares(title, "mean share"), series);
    }

    private static Panel sizePanel(Axis axis, List<Track> tracks, Function<LevelResults, Measure> measure) {
        List<Series> series = new ArrayList<>();
        for (Track track : tracks) {
            List<Point> points = track.cells().stream()
                    .map(cell -> new Point(
                            cell.level().level().name() + " " + cell.setting().spec(),
                            Estimate.exactly(cell.level().level().cells()),
                            measure.apply(cell.level()).of(cell.setting()).orElseThrow(),
                            Point.Role.JOINED))
                    .toList();
            series.add(new Series(
                    track.first().fullName(), "", track.first().method().style(), points));
        }
        return Panel.of(axis, series);
    }

    private Axis shares(String title, String kind) {
        return Axis.logarithmic(title, kind + " of " + study.denominator(), Unit.SHARE);
    }

    private List<Track> tracks() {
        List<Cell> cells = study.levels().stream()
                .flatMap(level -> level.settings().stream().map(setting -> new Cell(level, setting)))
                .filter(cell -> cell.setting().isComplete() && study.time().isKnown(cell.setting()))
                .toList();
        return Methods.groups(
                        cells,
                        cell -> List.of(
                                cell.setting().method().name(), cell.setting().spec()))
                .stream()
                .map(Track::new)
                .toList();
    }

    private static boolean isSame(Setting one, Setting other) {
        return one.method().equals(other.method()) && one.spec().equals(other.spec());
    }
}
