package org.pvsbench.harness.report;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.pvsbench.harness.report.figure.Chart;
import org.pvsbench.harness.report.figure.Typesetting;
import org.pvsbench.harness.results.ResultsFolder;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.Spelling;

/** The figures and tables that every report has, as far as its results hold what they show. The chief ones come first. */
final class StandardExhibits {
    static final String MAIN_CHART = "speed-accuracy";

    /** Those that need the matrices. */
    static final List<String> PICTURES = List.of("miss-map", "matrix-difference");

    private final ResultsFolder results;
    private final Study study;
    private final ReportOptions options;
    private final Typesetting typesetting;
    private final Budgets seconds;
    private final Budgets samples;
    private final Optional<String> against;

    StandardExhibits(ResultsFolder results, Study study, ReportOptions options) {
        this.results = results;
        this.study = study;
        this.options = options;
        typesetting = options.typesetting();
        seconds = Budgets.of(
                study, "Error at equal time", study.time(), options.equalCost().seconds());
        samples = Budgets.of(
                study,
                "Error at equal samples",
                Measures.SAMPLES,
                options.equalCost().samples());
        against = options.equalCost().against().map(this::nameOfTimedSeries);
    }

    void addThoseAcrossLevels(ExhibitWriter writer) {
        ScalingCharts scaling = new ScalingCharts(study);
        if (study.levels().size() > 1) {
            chart(writer, MAIN_CHART, new LevelCharts(study, options.withRings())::speedAndAccuracy);
        }
        chart(
                writer,
                "time-size",
                () -> scaling.againstCells(List.of(study.time(), Measures.MEMORY, Measures.MISSED, Measures.EXTRA)));
        chart(writer, "speed-up", scaling::speedUp);
        chart(writer, "bracket-gap", scaling::bracketGap);
        writer.table("equal-time", typesetting, new PairedTable(study, seconds, against).table(!typesetting.isWide()));
        writer.table(
                "equal-samples", typesetting, new PairedTable(study, samples, against).table(!typesetting.isWide()));
    }

    void addThoseOf(ScoredLevel level, ExhibitWriter writer) {
        LevelCharts charts = new LevelCharts(study.on(level), options.withRings());
        LevelGalleries galleries = new LevelGalleries(results, study.on(level));
        chart(writer, MAIN_CHART, charts::speedAndAccuracy);
        chart(writer, "pixel-error", charts::pixelError);
        writer.figure(PICTURES.get(0), typesetting, galleries::missMap);
        chart(writer, "objects-area", charts::objectsAndArea);
        chart(writer, "convergence", charts::convergence);
        chart(writer, "pixel-convergence", charts::pixelConvergence);
        chart(writer, "objects-area-convergence", charts::objectsAndAreaConvergence);
        chart(writer, "viewers", new ViewersChart(study.on(level))::chart);
        chart(writer, "by-volume", charts::byVolume);
        chart(writer, "size-memory", charts::sizeAndMemory);
        chart(writer, "unsampled-cells", charts::unsampledCells);
        chart(writer, "drawing-cost", charts::drawingCost);
        writer.figure(PICTURES.get(1), typesetting, galleries::matrixDifference);

        LevelTables tables = new LevelTables(study.on(level));
        writer.table("summary", typesetting, Optional.of(tables.summary()));
        writer.table("true-error", typesetting, tables.trueError());
        writer.table("time-to-error", typesetting, tables.timeToError());
        writer.table("equal-time", typesetting, tables.errorWithin(seconds));
        writer.table("equal-samples", typesetting, tables.errorWithin(samples));
    }

    private void chart(ExhibitWriter writer, String name, Supplier<Optional<Chart>> source) {
        writer.figure(
                name,
                typesetting,
                () -> source.get().map(chart -> options.withEmptyPanels() ? chart : chart.withoutEmptyPanels()));
    }

    private String nameOfTimedSeries(String word) {
        List<Method> timed = study.keeping(study.time()::isKnown).tried().stream()
                .map(Setting::method)
                .distinct()
                .toList();
        List<String> called = timed.stream()
                .filter(method -> method.name().equals(word) || method.aliases().contains(word))
                .map(Method::name)
                .toList();
        if (called.size() != 1) {
            throw new BadInputException(Spelling.unknown(
                    "timed series", word, timed.stream().map(Method::name).toList()));
        }
        return called.get(0);
    }
}
