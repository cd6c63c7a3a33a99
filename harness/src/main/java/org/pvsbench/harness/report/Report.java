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
import org.pvsbench.harness.results.Run;
import org.pvsbench.io.Outputs;
import org.pvsbench.io.WholeFile;

/**
 * The figures and tables of some results, made from what is stored and nothing else. They are written to the results' path.
 *
 * @param exhibits those that span all levels, then each level's
 */
public record Report(List<Exhibits> exhibits) {
    /** The usual report of one folder, written into it. */
    public static Report write(Path folder) throws IOException {
        return write(ResultsFolder.open(folder), ReportOptions.DEFAULT);
    }

    /** The standard figures and tables, any others that are asked for, and the page. */
    public static Report write(ResultsFolder results, ReportOptions options) throws IOException {
        Path out = results.path();
        Study study = Study.of(results.levels(), results.runs(), options.clock(), options.selection());
        StandardExhibits standard = new StandardExhibits(results, study, options);
        ExhibitWriter acrossLevels = new ExhibitWriter(out, "");
        options.requests().forEach(request -> RequestedExhibit.addTo(acrossLevels, request, results, options.clock()));
        standard.addThoseAcrossLevels(acrossLevels);

        List<Exhibits> exhibits = new ArrayList<>(List.of(acrossLevels.write(Optional.empty())));
        Set<String> subfolders = new HashSet<>();
        for (ScoredLevel level : study.levels()) {
            ExhibitWriter writer = new ExhibitWriter(out, unusedName(level, subfolders));
            standard.addThoseOf(level, writer);
            exhibits.add(writer.write(Optional.of(level.stored().name())));
        }
        boolean hasLostMatrices = Files.exists(new Layout(out).runs()) && !Files.exists(new Layout(out).trials());
        WrittenFiles.ofReport(out).replace(exhibits, hasLostMatrices ? StandardExhibits.PICTURES : List.of());
        Map<String, TrialName> names = namesOfTrials(study);
        List<Run> shown = results.runs().stream()
                .filter(run -> names.containsKey(run.trial()))
                .toList();
        IndexPage.write(
                results.keeping(study.levels().stream().map(ScoredLevel::stored).toList(), shown), exhibits, names);
        return new Report(List.copyOf(exhibits));
    }

    /** Only what the paper's file asks for. */
    public static Report write(ResultsFolder results, PaperFile paper) throws IOException {
        List<Exhibits> exhibits = List.of(paper.exhibitsOf(results).write(Optional.empty()));
        WrittenFiles.ofPaper(results.path(), paper.path()).replace(exhibits, List.of());
        return new Report(exhibits);
    }

    /** Claims the figures, the tables and the page, so that one that a user has edited is not drawn over. */
    public static void claim(Path folder, Outputs outputs) throws IOException {
        WrittenFiles.ofReport(folder).claim(outputs, true);
    }

    /** The same for a paper's figures and tables, which have no page. */
    public static void claim(Path folder, PaperFile paper, Outputs outputs) throws IOException {
        WrittenFiles.ofPaper(folder, paper.path()).claim(outputs, false);
    }

    /** Removes what the last report wrote, which would pass for the figures of the results that come next. */
    public static void withdraw(Path folder) throws IOException {
        if (WrittenFiles.ofReport(folder).areListed()) {
            WrittenFiles.ofReport(folder).replace(List.of(), List.of());
            WholeFile.delete(folder.resolve("index.html"));
        }
    }

    /** Speed against accuracy as PNG: over all levels if that can be drawn, else on the first. */
    public Optional<Path> mainChart() {
        return exhibits.stream()
                .flatMap(each -> each.figures().stream())
                .filter(figure -> figure.name().equals(StandardExhibits.MAIN_CHART))
                .map(FigureFiles::png)
                .findFirst();
    }

    /** The level's plain name, so that a paper's paths outlive a new compile of it; numbered where two are alike. */
    private static String unusedName(ScoredLevel level, Set<String> used) {
        String plain = Layout.fileNamePart(level.stored().name());
        String stem = plain.isEmpty() ? "level" : plain;
        String name = stem;
        for (int number = 2; !used.add(name); number++) {
            name = stem + "-" + number;
        }
        return name;
    }

    private static Map<String, TrialName> namesOfTrials(Study study) {
        Map<String, TrialName> names = new HashMap<>();
        for (Setting setting : study.tried()) {
            TrialName name = new TrialName(setting.method().name(), setting.name());
            setting.trials().forEach(run -> names.put(run.trial(), name));
        }
        return names;
    }
}
