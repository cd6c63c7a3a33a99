package org.pvsbench.harness.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.pvsbench.harness.report.figure.Panel;
import org.pvsbench.harness.report.figure.Point;
import org.pvsbench.harness.report.figure.Series;
import org.pvsbench.harness.report.figure.Style;

/** Plots settings, a series for each method. One that has no value along {@code x} becomes a line right across. */
record Panels(List<Setting> settings, Measure x, Function<Setting, Point.Role> roleOf) {
    static final String PAIR_FRONT = "Pareto front (time, missed, extra)";

    /** Along the first of the costs. Each method's line follows its own front, and the front of all is ringed. */
    static Panels withFront(LevelResults level, List<Measure> costs) {
        List<Setting> front = level.front(costs);
        List<Setting> lines = level.ownFronts(costs);
        return new Panels(
                level.settings(), costs.get(0), setting -> role(front.contains(setting), lines.contains(setting)));
    }

    /** With each method's line along its own front of effort, missed and extra pairs. */
    static Panels along(Measure effort, List<Setting> settings, LevelResults level) {
        List<Setting> lines = level.ownFronts(level.pairCosts(effort));
        return new Panels(settings, effort, setting -> role(false, lines.contains(setting)));
    }

    Panel of(Measure y) {
        return of(y, List.of(), Optional.empty());
    }

    Panel of(Measure y, List<Panel.Rule> baselines, Optional<Panel.Band> band) {
        List<Series> series = new ArrayList<>();
        List<Panel.Rule> rules = new ArrayList<>(baselines);
        for (List<Setting> ofMethod :
                Methods.groups(settings.stream().filter(y::isKnown).toList(), Setting::method)) {
            Method method = ofMethod.get(0).method();
            List<Setting> placed = ofMethod.stream().filter(x::isKnown).toList();
            if (!placed.isEmpty()) {
                series.add(new Series(
                        method.name(),
                        Parameters.sweep(placed),
                        method.style(),
                        placed.stream().map(setting -> point(setting, y)).toList()));
            }
            List<Setting> unplaced =
                    ofMethod.stream().filter(setting -> !x.isKnown(setting)).toList();
            for (int i = 0; i < unplaced.size(); i++) {
                Style dashed = new Style(method.style().hue(), method.style().variant() + i + 1);
                rules.add(
                        new Panel.Rule(unplaced.get(i).fullName() + " (not timed)", dashed, y.median(unplaced.get(i))));
            }
        }
        return new Panel(y.axis(), series, rules, band);
    }

    /** A sentence on what the lines mean, if any point is off them. */
    String lines() {
        boolean anyAside = settings.stream().filter(x::isKnown).map(roleOf).anyMatch(Point.Role.ASIDE::equals);
        return anyAside ? "Lines join each method's best trade-offs; its other settings are drawn small." : "";
    }

    private Point point(Setting setting, Measure y) {
        return new Point(
                setting.spec(), x.of(setting).orElseThrow(), y.of(setting).orElseThrow(), roleOf.apply(setting));
    }

    static Point.Role role(boolean onFrontOfAll, boolean onOwnFront) {
        if (onFrontOfAll) {
            return Point.Role.HIGHLIGHTED;
        }
        return onOwnFront ? Point.Role.JOINED : Point.Role.ASIDE;
    }
}
