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
    private static final List<Measure> PIXEL_ERRORS =
            List.of(Measures.PIXEL_ERROR, Measures.PIXEL_ERROR_P99, Measures.WORST_PIXEL_ERROR);
    private static final List<Measure> COVERAGE =
            List.of(Measures.MISSED_OBJECTS, Measures.MISSED_AREA, Measures.EXTRA_OBJECTS, Measures.EXTRA_AREA);

    private static final String WRONG_PIXEL =
            "A pixel is wrong when the nearest surface would not be drawn; every trial has the same cameras.";
    private static final String SEEN_OBJECT = "An object is seen when any part of it is.";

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

    /** With the extra pairs, since a matrix of all ones has no wrong pixel. */
    Optional<Chart> pixelError() {
        List<Measure> ys =
                Stream.concat(PIXEL_ERRORS.stream(), Stream.of(Measures.EXTRA)).toList();
        return study.has(Measures.PIXEL_ERROR)
                ? new TradeOff(study, study.time(), ys).chart("Speed against pixel error", WRONG_PIXEL, withRings)
                : Optional.empty();
    }

    Optional<Chart> objectsAndArea() {
        return new TradeOff(study, study.time(), COVERAGE)
                .chart("Speed against accuracy by objects and area", SEEN_OBJECT, false);
    }

    Optional<Chart> convergence() {
        return againstSamples("Convergence", ERRORS, "");
    }

    Optional<Chart> pixelConvergence() {
        return againstSamples("Convergence of pixel error", PIXEL_ERRORS, WRONG_PIXEL);
    }

    Optional<Chart> objectsAndAreaConvergence() {
        return againstSamples("Convergence by objects and area", COVERAGE, SEEN_OBJECT);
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

    private Optional<Chart> againstSamples(String subject, List<Measure> ys, String meaning) {
        String samples = "A ray, a pixel and a line each count as one sample, though their costs differ.";
        return new TradeOff(study.keeping(Measures.SAMPLES::isKnown), Measures.SAMPLES, ys)
                .chart(subject, Phrases.sentences(meaning, samples), false);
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
