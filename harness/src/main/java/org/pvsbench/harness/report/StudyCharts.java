package org.pvsbench.harness.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.pvsbench.harness.report.figure.Axis;
import org.pvsbench.harness.report.figure.Chart;
import org.pvsbench.harness.report.figure.Panel;
import org.pvsbench.harness.report.figure.Point;
import org.pvsbench.harness.report.figure.Series;
import org.pvsbench.harness.report.table.Unit;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.harness.score.stats.Estimate;
import org.pvsbench.harness.score.stats.Pareto;

/** The charts that span levels. */
record StudyCharts(Study study) {
    /** Only settings that finished on every level, since means over different levels could not be compared. */
    Optional<Chart> speedAndAccuracy() {
        int levels = study.levels().size();
        List<Track> whole = Track.allOf(study).stream()
                .filter(track -> track.stops().size() == levels)
                .toList();
        if (levels < 2 || whole.isEmpty()) {
            return Optional.empty();
        }
        List<String> leftOut = study.levels().stream()
                .flatMap(level -> level.settings().stream())
                .filter(setting -> whole.stream().noneMatch(track -> track.follows(setting)))
                .map(setting -> whole.stream().anyMatch(track -> track.method().equals(setting.method()))
                        ? setting.fullName()
                        : setting.method().name())
                .distinct()
                .toList();
        String caption = Phrases.sentences(
                "Each level weighs the same in the errors, and gives its medians over seeds and repeats.",
                study.basis(),
                study.conditions(),
                Phrases.listing("Left out, for want of a timed result on every level", leftOut));
        Axis time = study.time().axis();
        Axis total = Axis.logarithmic(time.title() + " for all levels", time.detail(), time.unit());
        List<Panel> panels = List.of(
                meanPanel("Missed pairs", whole, LevelErrors::missed),
                meanPanel("Extra pairs", whole, LevelErrors::extra));
        return Optional.of(new Chart(
                "Speed against accuracy over " + Phrases.count(levels, "level"),
                caption,
                total,
                panels,
                Panels.PAIR_FRONT));
    }

    Optional<Chart> timeAndSize() {
        Comparator<Track> bestFirst = Comparator.<Track>comparingInt(
                        track -> -track.stops().size())
                .thenComparingDouble(track -> track.meanOf(LevelErrors::wrong));
        List<Track> chosen = Methods.groups(Track.allOf(study), Track::method).stream()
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
        String caption = Phrases.sentences(
                "Each method is shown at its most accurate setting among those that finished on the most levels.",
                "It has a point for each level on which that setting finished.",
                study.basis(),
                LevelResults.sampling(chosen.stream()
                        .flatMap(track -> track.stops().stream())
                        .map(Track.Stop::setting)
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

    private Panel meanPanel(String title, List<Track> tracks, Function<LevelErrors, Measure> error) {
        List<Track> front =
                Methods.groups(
                                tracks.stream().filter(Track::isRanked).toList(),
                                track -> track.method().machine())
                        .stream()
                        .flatMap(rivals -> Pareto.front(rivals, Track::costs).stream())
                        .toList();
        List<Series> series = new ArrayList<>();
        for (List<Track> ofMethod : Methods.groups(tracks, Track::method)) {
            List<Track> line = Pareto.front(ofMethod, Track::costs);
            List<Point> points = ofMethod.stream()
                    .map(track -> new Point(
                            track.first().spec(),
                            Estimate.exactly(track.totalSeconds()),
                            Estimate.exactly(track.meanOf(error)),
                            Panels.role(front.contains(track), line.contains(track))))
                    .toList();
            Method method = ofMethod.get(0).method();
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
            List<Point> points = track.stops().stream()
                    .map(stop -> new Point(
                            stop.level().level().name() + " " + stop.setting().spec(),
                            Estimate.exactly(stop.level().level().cells()),
                            measure.apply(stop.level()).of(stop.setting()).orElseThrow(),
                            Point.Role.JOINED))
                    .toList();
            series.add(new Series(track.first().fullName(), "", track.method().style(), points));
        }
        return Panel.of(axis, series);
    }

    private Axis shares(String title, String kind) {
        return Axis.logarithmic(title, kind + " of " + study.denominator(), Unit.SHARE);
    }
}
