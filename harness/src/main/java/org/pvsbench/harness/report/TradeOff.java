package org.pvsbench.harness.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pvsbench.harness.report.figure.Chart;
import org.pvsbench.harness.report.figure.Panel;
import org.pvsbench.harness.report.figure.Point;
import org.pvsbench.harness.report.figure.Series;
import org.pvsbench.harness.score.Shares;
import org.pvsbench.harness.score.stats.Estimate;

/**
 * Any measures against any other, with a series for each method and a point for each setting. Over several levels a
 * point sums them all up. A setting that lacks the horizontal measure becomes a line right across.
 */
final class TradeOff {
    private final Study study;
    private final Measure x;
    private final List<Measure> ys;
    private final Front front;
    private final List<Track> tracks;
    private final List<Track> frontOfAll;
    private final List<Track> joined;

    /** Over several levels it has only the settings that finished on all, since other means could not be compared. */
    TradeOff(Study study, Measure x, List<Measure> ys) {
        this.study = study;
        this.x = x;
        this.ys = ys.stream().filter(study::has).toList();
        List<Measure> weighedAnyway = List.of(Measures.MISSED, Measures.EXTRA, Measures.WRONG);
        front = new Front(
                x,
                this.ys.stream()
                        .filter(y -> !weighedAnyway.contains(y) && !y.kind().isCost())
                        .toList());
        tracks = study.levels().size() == 1
                ? Track.of(study.settings())
                : study.tracks().stream()
                        .filter(track -> track.stops().size() == study.levels().size())
                        .toList();
        frontOfAll = front.ofAll(tracks);
        joined = x.kind().isCost()
                ? front.ofEachMethod(tracks)
                : tracks.stream().filter(Track::isComplete).toList();
    }

    /** Absent if no setting has what it plots. */
    Optional<Chart> chart(String subject, String meaning, boolean withRings) {
        return chart(subject, meaning, withRings, y -> List.of());
    }

    Optional<Chart> chart(
            String subject, String meaning, boolean withRings, Function<Measure, List<Panel.Rule>> baselinesOf) {
        List<Panel> panels = ys.stream()
                .map(y -> panel(y, baselinesOf.apply(y)))
                .filter(panel -> !panel.series().isEmpty())
                .toList();
        List<Measure> all = Stream.concat(Stream.of(x), ys.stream()).toList();
        String caption = Phrases.sentences(
                meaning,
                all.stream().anyMatch(measure -> measure.kind() == Measure.Kind.ERROR) ? study.basis() : "",
                withRings ? study.caveats() : "",
                tracks.stream().filter(x::isKnown).allMatch(joined::contains)
                        ? ""
                        : "Lines join each method's best trade-offs; its other settings are drawn small.",
                study.sampling(),
                study.levels().size() == 1
                        ? ""
                        : "Each level weighs the same in a mean, and the levels' intervals are added end to end.",
                all.stream().anyMatch(measure -> measure.kind().dependsOnMachine()) ? study.conditions() : "",
                study.levels().size() == 1 ? study.failures() : leftOut(),
                unmeasured());
        return panels.isEmpty()
                ? Optional.empty()
                : Optional.of(new Chart(
                        study.title(subject), caption, x.axisOver(study), panels, withRings ? front.meaning() : ""));
    }

    private Panel panel(Measure y, List<Panel.Rule> baselines) {
        List<Series> series = new ArrayList<>();
        List<Panel.Rule> rules = new ArrayList<>(baselines);
        for (List<Track> ofMethod : Groups.of(tracks.stream().filter(y::isKnown).toList(), Track::method)) {
            Method method = ofMethod.get(0).method();
            List<Track> placed = ofMethod.stream()
                    .filter(x::isKnown)
                    .sorted(Comparator.comparingDouble(x::median))
                    .toList();
            if (!placed.isEmpty()) {
                List<Point> points =
                        placed.stream().map(track -> point(track, y)).toList();
                series.add(new Series(method.name(), Parameters.sweep(placed), method.style(), points));
            }
            int variant = method.style().variant();
            for (Track unplaced :
                    ofMethod.stream().filter(track -> !x.isKnown(track)).toList()) {
                String why = x.kind() == Measure.Kind.TIME ? " (not timed)" : "";
                rules.add(new Panel.Rule(
                        unplaced.first().fullName() + why, method.style().withVariant(++variant), y.median(unplaced)));
            }
        }
        return new Panel(
                y.axisOver(study), series, rules, y.undecided().flatMap(undecided -> band(undecided, y.ceiling())));
    }

    private Optional<Panel.Band> band(Measure undecided, double ceiling) {
        return tracks.stream()
                .flatMap(track -> undecided.of(track).stream())
                .map(Estimate::median)
                .max(Double::compare)
                .filter(share -> share > 0)
                .map(share ->
                        new Panel.Band(undecided.heading() + ", " + Shares.percent(share), Math.min(share, ceiling)));
    }

    private Point point(Track track, Measure y) {
        Point.Role role = joined.contains(track) ? Point.Role.JOINED : Point.Role.ASIDE;
        return new Point(
                track.first().spec(),
                x.of(track).orElseThrow(),
                y.of(track).orElseThrow(),
                frontOfAll.contains(track) ? Point.Role.FRONT : role);
    }

    private String leftOut() {
        Set<Method> drawn = tracks.stream().map(Track::method).collect(Collectors.toSet());
        return Phrases.listing(
                "Left out, for want of a result on every level",
                Track.of(study.settings()).stream()
                        .filter(track -> !tracks.contains(track))
                        .map(track -> drawn.contains(track.method())
                                ? track.first().fullName()
                                : track.method().name())
                        .distinct()
                        .toList());
    }

    private String unmeasured() {
        return Phrases.listing(
                "Without these measures",
                Groups.of(tracks, Track::method).stream()
                        .filter(ofMethod ->
                                ys.stream().noneMatch(y -> ofMethod.stream().anyMatch(y::isKnown)))
                        .map(ofMethod -> ofMethod.get(0).method().name())
                        .toList());
    }
}
