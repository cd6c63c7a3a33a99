package org.pvsbench.harness.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.pvsbench.harness.report.figure.Exhibits;
import org.pvsbench.harness.report.figure.FigureFiles;
import org.pvsbench.harness.report.page.IndexPage;
import org.pvsbench.harness.report.page.TrialName;
import org.pvsbench.harness.results.Layout;
import org.pvsbench.harness.results.ResultsFolder;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.Outputs;
import org.pvsbench.io.Spelling;
import org.pvsbench.io.WholeFile;

/**
 * The figures and tables of a results folder, made from what is stored there and nothing else.
 *
 * @param exhibits those that span all levels, then each level's
 */
public record Report(List<Exhibits> exhibits) {
    private static final String MAIN_CHART = "speed-accuracy";
    private static final String MISS_MAP = "miss-map";
    private static final String MATRIX_DIFFERENCE = "matrix-difference";

    public static Report write(Path folder) throws IOException {
        return write(folder, ReportOptions.DEFAULT);
    }

    public static Report write(Path folder, ReportOptions options) throws IOException {
        ResultsFolder results = ResultsFolder.open(folder);
        Study study = Study.of(results.levels(), results.runs(), options.clock());
        options.against().ifPresent(name -> requireMethod(study, name));
        Budgets seconds = Budgets.of(study, "Error at equal time", study.time(), options.seconds());
        Budgets samples = Budgets.of(study, "Error at equal samples", Measure.SAMPLES, options.samples());

        List<Exhibits> exhibits = new ArrayList<>();
        exhibits.add(ofStudy(new ExhibitWriter(folder, ""), study, seconds, samples, options));
        Set<String> subfolders = new HashSet<>();
        for (LevelResults level : study.levels()) {
            ExhibitWriter writer = new ExhibitWriter(folder, unusedName(level, subfolders));
            addFigures(writer, level, results);
            addTables(writer, level, seconds, samples);
            exhibits.add(writer.finish(Optional.of(level.level().name()), options.typesetting()));
        }
        boolean keepsMatrices = Files.exists(new Layout(folder).trials());
        WrittenFiles.replace(folder, exhibits, keepsMatrices ? List.of() : List.of(MISS_MAP, MATRIX_DIFFERENCE));
        IndexPage.write(results, exhibits, namesOfTrials(study));
        return new Report(List.copyOf(exhibits));
    }

    /** Claims the figures, the tables and the page, so that one that a user has edited is not drawn over. */
    public static void claim(Path folder, Outputs outputs) throws IOException {
        WrittenFiles.claim(folder, outputs);
    }

    /** Removes what the last report wrote, which would pass for the figures of the results that come next. */
    public static void withdraw(Path folder) throws IOException {
        if (WrittenFiles.areListedIn(folder)) {
            WrittenFiles.replace(folder, List.of(), List.of());
            WholeFile.delete(folder.resolve("index.html"));
        }
    }

    /** Speed against accuracy as PNG: over all levels if that can be drawn, else on the first. */
    public Optional<Path> mainChart() {
        return exhibits.stream()
                .flatMap(each -> each.figures().stream())
                .filter(figure -> figure.name().equals(MAIN_CHART))
                .map(FigureFiles::png)
                .findFirst();
    }

    private static Exhibits ofStudy(
            ExhibitWriter writer, Study study, Budgets seconds, Budgets samples, ReportOptions options)
            throws IOException {
        StudyCharts charts = new StudyCharts(study);
        writer.figure(MAIN_CHART, charts::speedAndAccuracy);
        writer.figure("time-size", charts::timeAndSize);
        writer.figure("bracket-gap", charts::bracketGap);
        writer.table("equal-time", new PairedTable(study, seconds, options.against()).table());
        writer.table("equal-samples", new PairedTable(study, samples, options.against()).table());
        return writer.finish(Optional.empty(), options.typesetting());
    }

    private static void addFigures(ExhibitWriter writer, LevelResults level, ResultsFolder results) {
        LevelCharts charts = new LevelCharts(level);
        LevelGalleries galleries = new LevelGalleries(results, level);
        writer.figure(MAIN_CHART, charts::speedAndAccuracy);
        writer.figure("pixel-error", charts::pixelError);
        writer.figure(MISS_MAP, galleries::missMap);
        writer.figure("convergence", charts::convergence);
        writer.figure("unsampled-cells", charts::unsampledCells);
        writer.figure("drawing-cost", charts::drawingCost);
        writer.figure(MATRIX_DIFFERENCE, galleries::matrixDifference);
    }

    private static void addTables(ExhibitWriter writer, LevelResults level, Budgets seconds, Budgets samples)
            throws IOException {
        LevelTables tables = new LevelTables(level);
        writer.table("summary", Optional.of(tables.summary()));
        writer.table("true-error", tables.trueError());
        writer.table("time-to-error", tables.timeToError());
        writer.table("equal-time", tables.errorWithin(seconds));
        writer.table("equal-samples", tables.errorWithin(samples));
    }

    /** The level's plain name, so that a paper's paths outlive a new compile of it; numbered where two are alike. */
    private static String unusedName(LevelResults level, Set<String> used) {
        String plain = Layout.fileNamePart(level.level().name());
        String stem = plain.isEmpty() ? "level" : plain;
        String name = stem;
        for (int number = 2; !used.add(name); number++) {
            name = stem + "-" + number;
        }
        return name;
    }

    private static Map<String, TrialName> namesOfTrials(Study study) {
        Map<String, TrialName> names = new HashMap<>();
        for (LevelResults level : study.levels()) {
            for (Setting setting : level.tried()) {
                TrialName name = new TrialName(setting.method().name(), setting.name());
                setting.trials().forEach(run -> names.put(run.trial(), name));
            }
        }
        return names;
    }

    private static void requireMethod(Study study, String name) {
        List<String> names =
                study.methodsWith(study.time()).stream().map(Method::name).toList();
        if (!names.contains(name)) {
            throw new BadInputException(Spelling.unknown("timed series", name, names));
        }
    }
}
