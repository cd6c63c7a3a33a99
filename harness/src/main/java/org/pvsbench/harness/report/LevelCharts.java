package org.pvsbench.harness.report;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pvsbench.harness.report.figure.Axis;
import org.pvsbench.harness.report.figure.Chart;
import org.pvsbench.harness.report.figure.Panel;
import org.pvsbench.harness.report.figure.Style;
import org.pvsbench.harness.report.table.Unit;
import org.pvsbench.harness.results.Run;

/**
 * The standard charts of one level. Each is absent when no trial has what it plots.
 *
 * @param withRings whether the Pareto front is ringed where time is set against errors
 */
record LevelCharts(Study study, boolean withRings) {

    private static final List<Measure> ERRORS = List.of(Measures.MISSED, Measures.EXTRA);

    /** From the note in which a trial that sampled on a grid gives the step that it used. */
    private static final Measure GRID_STEP = new Measure(
            "Step",
            Measure.Kind.EFFECT,
            new Axis("Grid step", "in the level's units", Unit.NUMBER, Axis.Spacing.DOUBLING),
            (run, level) -> Optional.ofNullable(run.requireWork().notes().get("grid_step"))
                    .filter(Parameters::isNumber)
                    .map(Double::valueOf)
                    .orElse(null));

    /** It serves several levels too. */
    Optional<Chart> speedAndAccuracy() {
        return new TradeOff(study, study.time(), ERRORS).chart("Speed against accuracy", "", withRings);
    }

    Optional<Chart> pixelError() {
        if (!study.has(Measures.PIXEL_ERROR)) {
            return Optional.empty();
        }
        String meaning = "A pixel is wrong when its nearest face would not be drawn; every trial has the same cameras.";
        return new TradeOff(
                        study, study.time(), List.of(Measures.PIXEL_ERROR, Measures.WORST_PIXEL_ERROR, Measures.EXTRA))
                .chart("Speed against pixel error", meaning, withRings);
    }

    Optional<Chart> convergence() {
        String meaning = "A ray, a pixel and a line each count as one sample, though their costs differ.";
        return new TradeOff(study.keeping(Measures.SAMPLES::isKnown), Measures.SAMPLES, ERRORS)
                .chart("Convergence", meaning, false);
    }

    Optional<Chart> byVolume() {
        String meaning = "An error counts for as much as there is room to stand in its viewer.";
        return new TradeOff(study, study.time(), List.of(Measures.MISSED_BY_VOLUME, Measures.EXTRA_BY_VOLUME))
                .chart("Speed against accuracy by volume", meaning, false);
    }

    Optional<Chart> sizeAndMemory() {
        return new TradeOff(study, study.time(), List.of(Measures.SIZE, Measures.MEMORY))
                .chart("Size and memory", "A smaller PVS is a gain only where it misses no more.", false);
    }

    Optional<Chart> unsampledCells() {
        return new TradeOff(study.keeping(GRID_STEP::isKnown), GRID_STEP, List.of(Measures.UNSAMPLED))
                .chart(
                        "Unsampled cells against grid step",
                        "A viewer in a cell with no sample sees the world vanish.",
                        false);
    }

    Optional<Chart> drawingCost() {
        String meaning =
                "Means over one walk through the level, culled by the frustum and each trial's PVS, against the time taken to make that PVS. Drawing less is a gain only while no geometry goes missing.";
        return study.settings().stream()
                .flatMap(setting -> setting.finished().stream())
                .flatMap(run -> Stream.ofNullable(run.walk()))
                .findFirst()
                .flatMap(walk -> new TradeOff(
                                study,
                                study.time(),
                                List.of(Measures.FACES, Measures.OVERDRAW, Measures.FRAMES_MISSING))
                        .chart("What a PVS buys", meaning, false, y -> baselines(y, walk)));
    }

    private static List<Panel.Rule> baselines(Measure measure, Run.Walk walk) {
        if (measure.equals(Measures.FRAMES_MISSING)) {
            return List.of();
        }
        boolean ofFaces = measure.equals(Measures.FACES);
        return List.of(
                new Panel.Rule(
                        "no culling",
                        Style.baseline(0),
                        ofFaces ? walk.walkFacesNoCulling() : walk.walkOverdrawNoCulling()),
                new Panel.Rule(
                        "frustum only",
                        Style.baseline(1),
                        ofFaces ? walk.walkFacesFrustum() : walk.walkOverdrawFrustum()));
    }
}
