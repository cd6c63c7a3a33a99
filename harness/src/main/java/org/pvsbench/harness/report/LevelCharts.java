package org.pvsbench.harness.report;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.pvsbench.harness.report.figure.Axis;
import org.pvsbench.harness.report.figure.Chart;
import org.pvsbench.harness.report.figure.Panel;
import org.pvsbench.harness.report.figure.Point;
import org.pvsbench.harness.report.figure.Style;
import org.pvsbench.harness.report.table.Unit;
import org.pvsbench.harness.results.Run;

/** The charts of one level. Each is absent when no trial has what it plots. */
record LevelCharts(LevelResults level) {
    /** The note in which a trial that sampled on a grid gives the step that it used. */
    private static final String GRID_STEP = "grid_step";

    Optional<Chart> speedAndAccuracy() {
        Panels panels = Panels.withFront(level, level.pairCosts(level.time()));
        return chart(
                        "Speed against accuracy",
                        panels,
                        errorPanels(panels),
                        level.errors().basis().explanation())
                .map(chart -> chart.highlighting(Panels.PAIR_FRONT));
    }

    Optional<Chart> pixelError() {
        Measure mean = Measure.ofPart(
                Axis.logarithmic("Mean pixel error", "share of all cameras' pixels", Unit.SHARE),
                Run::pixels,
                Run.Pixels::pixelErrorMean);
        Measure worst = Measure.ofPart(
                Axis.logarithmic("Worst pixel error", "share of one camera's pixels", Unit.SHARE),
                Run::pixels,
                Run.Pixels::pixelErrorMax);
        if (level.methodsWith(mean).isEmpty()) {
            return Optional.empty();
        }
        Panels panels = Panels.withFront(
                level, List.of(level.time(), mean, level.errors().extra()));
        Panel extra =
                panels.of(level.errors().extra(), List.of(), level.errors().band());
        String meaning = "A pixel is wrong when its nearest face would not be drawn; every trial has the same cameras.";
        return chart(
                        "Speed against pixel error",
                        panels,
                        List.of(panels.of(mean), panels.of(worst), extra),
                        Phrases.sentences(meaning, level.errors().basis().explanation()))
                .map(chart -> chart.highlighting("Pareto front (time, mean, extra)"));
    }

    Optional<Chart> convergence() {
        Panels panels = Panels.along(
                Measure.SAMPLES,
                level.settings().stream().filter(Measure.SAMPLES::isKnown).toList(),
                level);
        String meaning = "A ray, a pixel and a line each count as one sample, though their costs differ.";
        return chart(
                "Convergence",
                panels,
                errorPanels(panels),
                Phrases.sentences(level.errors().basis().explanation(), meaning));
    }

    Optional<Chart> unsampledCells() {
        Measure step = Measure.ofRuns(
                new Axis("Grid step", "in the level's units", Unit.NUMBER, Axis.Spacing.DOUBLING),
                run -> stepOf(run).orElse(null));
        int cells = level.level().cells();
        Measure unsampled = Measure.ofRuns(
                Axis.linear("Cells with no sample", "share of " + Phrases.count(cells, "cell"), Unit.SHARE),
                run -> (double) run.requireWork().unsampledCells() / Math.max(1, cells));
        List<Setting> onGrids = level.settings().stream().filter(step::isKnown).toList();
        Panels panels = new Panels(onGrids, step, setting -> Point.Role.JOINED);
        return chart(
                "Unsampled cells against grid step",
                panels,
                List.of(panels.of(unsampled)),
                "A viewer in a cell with no sample sees the world vanish.");
    }

    Optional<Chart> drawingCost() {
        Optional<Run.Walk> anyWalk = level.settings().stream()
                .flatMap(setting -> setting.finished().stream())
                .map(Run::walk)
                .filter(Objects::nonNull)
                .findFirst();
        return anyWalk.flatMap(this::drawingCost);
    }

    private Optional<Chart> drawingCost(Run.Walk walk) {
        Measure faces = Measure.ofPart(
                Axis.logarithmic("Faces drawn", "mean per frame", Unit.NUMBER), Run::walk, Run.Walk::walkFacesPerFrame);
        Measure overdraw = Measure.ofPart(
                Axis.linear("Overdraw", "mean faces per pixel", Unit.NUMBER), Run::walk, Run.Walk::walkOverdraw);
        Measure missing = Measure.ofPart(
                Axis.linear(
                        "Frames with missing geometry",
                        "share of " + Phrases.count(walk.walkFrames(), "frame"),
                        Unit.SHARE),
                Run::walk,
                each -> (double) each.walkFramesMissing() / Math.max(1, each.walkFrames()));
        Panels panels = Panels.along(level.time(), level.settings(), level);
        List<Panel> stack = List.of(
                panels.of(faces, baselines(walk.walkFacesNoCulling(), walk.walkFacesFrustum()), Optional.empty()),
                panels.of(
                        overdraw,
                        baselines(walk.walkOverdrawNoCulling(), walk.walkOverdrawFrustum()),
                        Optional.empty()),
                panels.of(missing));
        String meaning =
                "One walk through the level, culled by the frustum and each trial's PVS, against the time taken to make that PVS. Drawing less is a gain only while no geometry goes missing.";
        return chart("What a PVS buys", panels, stack, meaning);
    }

    private static List<Panel.Rule> baselines(double noCulling, double frustumOnly) {
        return List.of(
                new Panel.Rule("no culling", Style.baseline(0), noCulling),
                new Panel.Rule("frustum only", Style.baseline(1), frustumOnly));
    }

    private List<Panel> errorPanels(Panels panels) {
        LevelErrors errors = level.errors();
        return List.of(
                panels.of(errors.missed(), List.of(), errors.band()),
                panels.of(errors.extra(), List.of(), errors.band()));
    }

    private static Optional<Double> stepOf(Run run) {
        return Optional.ofNullable(run.requireWork().notes().get(GRID_STEP))
                .filter(Parameters::isNumber)
                .map(Double::valueOf);
    }

    private Optional<Chart> chart(String subject, Panels panels, List<Panel> stack, String meaning) {
        if (panels.settings().isEmpty()) {
            return Optional.empty();
        }
        String conditions = panels.x().equals(level.time()) ? level.conditions() : "";
        String caption = Phrases.sentences(
                meaning, panels.lines(), LevelResults.sampling(panels.settings()), conditions, level.failures());
        return Optional.of(new Chart(level.title(subject), caption, panels.x().axis(), stack, ""));
    }
}
