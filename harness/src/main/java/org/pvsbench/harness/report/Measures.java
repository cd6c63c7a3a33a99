package org.pvsbench.harness.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.pvsbench.harness.report.figure.Axis;
import org.pvsbench.harness.report.table.Unit;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.score.Errors;
import org.pvsbench.harness.score.Shares;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.Spelling;

/** Every measure that a figure or table can show, and the names by which users ask for them. */
final class Measures {
    private static final String OF_BASIS = "share of " + Measure.BASIS;

    static final Measure SAMPLES = new Measure(
            "Samples",
            Measure.Kind.WORK,
            Axis.logarithmic("Samples", "rays, pixels or lines", Unit.COUNT),
            (run, level) -> run.requireWork().samples());
    static final Measure SIZE = new Measure(
            "Size",
            Measure.Kind.WORK,
            Axis.logarithmic("Compressed size", "in Quake's run-length code", Unit.BYTES),
            (run, level) -> run.requireScores().runLengthBytes());

    static final Measure MEMORY = new Measure(
            "Memory",
            Measure.Kind.MEMORY,
            Axis.logarithmic("Peak memory", "heap beyond the scene, or all that an external program holds", Unit.BYTES),
            (run, level) -> run.requireWork().peakMemoryBytes());

    static final Measure MISSED =
            pairs("Missed", errors -> errors.missed().least()).atMostWhole();
    static final Measure EXTRA = pairs("Extra", errors -> errors.extra().least());

    /** If every undecided pair that the setting lacks were visible. */
    static final Measure MOST_MISSED = shareOfPairs(
            "Most missed",
            (run, level) -> level.basis().mostMissedShare(level.basis().errorsOf(run)));

    static final Measure MOST_EXTRA =
            pairs("Most extra", errors -> errors.extra().most());

    /** Missed plus extra, where one number must rank: either alone would crown a matrix of all ones or all zeros. */
    static final Measure WRONG =
            ranked("Wrong", errors -> errors.missed().least() + errors.extra().least());

    static final Measure MOST_WRONG = ranked(
            "Most wrong", errors -> errors.missed().most() + errors.extra().most());

    /** What every front weighs. Both ends of each range count, so that undecided pairs favour nobody. */
    static final List<Measure> RANKED_ERRORS = List.of(
            ranked("Missed", errors -> errors.missed().least()),
            ranked("Most missed", errors -> errors.missed().most()),
            ranked("Extra", errors -> errors.extra().least()),
            ranked("Most extra", errors -> errors.extra().most()));

    static final Measure MISSED_BY_VOLUME =
            byVolume("Missed", Run.Viewers::missedByVolume).atMostWhole();
    static final Measure EXTRA_BY_VOLUME = byVolume("Extra", Run.Viewers::extraByVolume);

    /** By the percentage of viewers that miss no more, rising. */
    static final SortedMap<Integer, Measure> VIEWER_MISSES = new TreeMap<>(Map.of(
            10,
            ofViewer("Viewer at 10%", Run.Viewers::viewerMissP10),
            25,
            ofViewer("Viewer at 25%", Run.Viewers::viewerMissP25),
            50,
            ofViewer("Median viewer", Run.Viewers::viewerMissP50),
            75,
            ofViewer("Viewer at 75%", Run.Viewers::viewerMissP75),
            90,
            ofViewer("Viewer at 90%", Run.Viewers::viewerMissP90),
            99,
            ofViewer("Viewer at 99%", Run.Viewers::viewerMissP99),
            100,
            ofViewer("Worst viewer", Run.Viewers::viewerMissMax)));

    static final Measure MISSED_OBJECTS =
            byObjects("Missed", Run.ByObjects::missedObjects).atMostWhole();
    static final Measure EXTRA_OBJECTS = byObjects("Extra", Run.ByObjects::extraObjects);
    static final Measure MISSED_AREA = byArea("Missed", Run.ByArea::missedArea).atMostWhole();
    static final Measure EXTRA_AREA = byArea("Extra", Run.ByArea::extraArea);

    static final Measure PIXEL_ERROR =
            ofPixels("Pixel error", "Mean pixel error", "all cameras'", Run.Pixels::pixelErrorMean);
    static final Measure PIXEL_ERROR_P99 =
            ofPixels("Camera at 99%", "Pixel error at the 99th percentile", "one camera's", Run.Pixels::pixelErrorP99);
    static final Measure WORST_PIXEL_ERROR =
            ofPixels("Worst camera", "Worst pixel error", "one camera's", Run.Pixels::pixelErrorMax);

    static final Measure UNSAMPLED = effect(
            "Unsampled",
            Axis.linear("Cells with no sample", "share of all cells", Unit.SHARE),
            (run, level) -> (double) run.requireWork().unsampledCells()
                    / Math.max(1, level.stored().cells()));
    static final Measure FACES = effect(
            "Faces",
            Axis.logarithmic("Faces drawn", "per frame", Unit.NUMBER),
            Measure.Reading.ofPart(Run::walk, Run.Walk::walkFacesPerFrame));
    static final Measure OVERDRAW = effect(
            "Overdraw",
            Axis.linear("Overdraw", "faces per pixel", Unit.NUMBER),
            Measure.Reading.ofPart(Run::walk, Run.Walk::walkOverdraw));
    static final Measure FRAMES_MISSING = effect(
            "Bad frames",
            Axis.linear("Frames with missing geometry", "share of the walk's frames", Unit.SHARE),
            Measure.Reading.ofPart(
                    Run::walk, walk -> (double) walk.walkFramesMissing() / Math.max(1, walk.walkFrames())));

    private Measures() {}

    static Measure named(String name, Clock clock) {
        Map<String, Measure> byName = new LinkedHashMap<>();
        byName.put("time", time(clock));
        byName.put("samples", SAMPLES);
        byName.put("memory", MEMORY);
        byName.put("size", SIZE);
        byName.put("missed", MISSED);
        byName.put("extra", EXTRA);
        byName.put("wrong", WRONG);
        byName.put("missed-volume", MISSED_BY_VOLUME);
        byName.put("extra-volume", EXTRA_BY_VOLUME);
        VIEWER_MISSES.forEach(
                (percent, measure) -> byName.put(percent == 100 ? "viewer-worst" : "viewer-p" + percent, measure));
        byName.put("missed-objects", MISSED_OBJECTS);
        byName.put("extra-objects", EXTRA_OBJECTS);
        byName.put("missed-area", MISSED_AREA);
        byName.put("extra-area", EXTRA_AREA);
        byName.put("pixel-error", PIXEL_ERROR);
        byName.put("pixel-error-p99", PIXEL_ERROR_P99);
        byName.put("pixel-error-worst", WORST_PIXEL_ERROR);
        byName.put("unsampled", UNSAMPLED);
        byName.put("faces", FACES);
        byName.put("overdraw", OVERDRAW);
        byName.put("frames-missing", FRAMES_MISSING);
        Measure measure = byName.get(name);
        if (measure == null) {
            throw new BadInputException(Spelling.unknown("measure", name, byName.keySet()));
        }
        return measure;
    }

    static Measure time(Clock clock) {
        return new Measure("Time", Measure.Kind.TIME, clock.axis(), (run, level) -> clock.secondsOf(run.requireWork()));
    }

    /** Its missed and its extra pairs in a pattern, each as a range where pairs are undecided. */
    static String bothErrors(Setting setting, String pattern) {
        return pattern.formatted(
                Shares.between(MISSED.median(setting), MOST_MISSED.median(setting)),
                Shares.between(EXTRA.median(setting), MOST_EXTRA.median(setting)));
    }

    private static Measure effect(String heading, Axis axis, Measure.Reading reading) {
        return new Measure(heading, Measure.Kind.EFFECT, axis, reading);
    }

    private static Measure ofPixels(
            String heading, String title, String whose, Function<Run.Pixels, @Nullable Number> share) {
        return effect(
                heading,
                Axis.logarithmic(title, "share of " + whose + " pixels", Unit.SHARE),
                Measure.Reading.ofPart(Run::pixels, share));
    }

    private static Measure byObjects(String kind, ToLongFunction<Run.ByObjects> count) {
        Function<ToLongFunction<Run.ByObjects>, Measure.Reading> shareOf = part -> Measure.Reading.ofPart(
                Run::byObjects,
                objects -> (double) part.applyAsLong(objects) / Math.max(1, objects.referenceObjects()));
        return error(
                        kind + " objects",
                        "share of the objects in " + Measure.BASIS + ", each once for a viewer",
                        shareOf.apply(count))
                .withUndecided(
                        "undecided objects",
                        shareOf.apply(objects -> objects.undecidedMissedObjects() + objects.undecidedExtraObjects()));
    }

    private static Measure byArea(String kind, ToDoubleFunction<Run.ByArea> area) {
        Function<ToDoubleFunction<Run.ByArea>, Measure.Reading> shareOf =
                part -> Measure.Reading.ofPart(Run::byArea, areas -> areas.shareOf(part.applyAsDouble(areas)));
        return error(kind + " area", "share of the targets' area in " + Measure.BASIS, shareOf.apply(area))
                .withUndecided(
                        "undecided area",
                        shareOf.apply(areas -> areas.undecidedMissedArea() + areas.undecidedExtraArea()));
    }

    private static Measure byVolume(String kind, Function<Run.Viewers, @Nullable Number> share) {
        return error(
                        kind + " pairs by volume",
                        OF_BASIS + ", each weighted by its viewer's volume",
                        Measure.Reading.ofPart(Run::viewers, share))
                .withUndecided(
                        "undecided by volume", Measure.Reading.ofPart(Run::viewers, Run.Viewers::undecidedByVolume));
    }

    private static Measure error(String title, String detail, Measure.Reading share) {
        return new Measure(
                title.replace(" pairs", ""), Measure.Kind.ERROR, Axis.logarithmic(title, detail, Unit.SHARE), share);
    }

    private static Measure ofViewer(String heading, Function<Run.Viewers, @Nullable Number> share) {
        Axis axis = Axis.logarithmic(
                "Misses of the " + Phrases.inSentence(heading),
                "share of its own part of " + Measure.BASIS,
                Unit.SHARE);
        return new Measure(heading, Measure.Kind.ERROR, axis, Measure.Reading.ofPart(Run::viewers, share));
    }

    private static Measure pairs(String heading, ToLongFunction<Errors> count) {
        return shareOfPairs(
                heading,
                (run, level) ->
                        level.basis().shareOf(count.applyAsLong(level.basis().errorsOf(run))));
    }

    private static Measure ranked(String heading, ToLongFunction<Errors> count) {
        return shareOfPairs(
                heading,
                (run, level) ->
                        level.basis().shareOf(count.applyAsLong(level.ranking().errorsOf(run))));
    }

    private static Measure shareOfPairs(String heading, Measure.Reading reading) {
        return error(heading + " pairs", OF_BASIS, reading)
                .withUndecided(
                        "undecided pairs",
                        (run, level) -> level.basis().shareOf(level.basis().undecidedPairs()));
    }
}
