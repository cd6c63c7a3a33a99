package org.pvsbench.harness.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pvsbench.harness.cli.CommandRun;
import org.pvsbench.harness.cli.Main;
import org.pvsbench.harness.report.figure.Exhibits;
import org.pvsbench.harness.report.table.Table;
import org.pvsbench.harness.report.table.TableFiles;
import org.pvsbench.harness.results.ResultsFolder;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.Status;
import org.pvsbench.harness.results.StoredLevel;

class ReportTest {
    private final MadeUpResults results = new MadeUpResults();

    @TempDir
    Path folder;

    @Test
    void aSecondReportRemovesItsStaleFilesAndNoOthers() throws IOException {
        results.level("a b", 100, null).add("rays", "", 1.0, 0, 0);
        results.level("a/b", 100, null).add("rays", "", null, 0, 0).status = Status.FAILED;
        Report.write(results.writeTo(folder));
        assertThat(folder.resolve("figures/a-b/speed-accuracy.pdf")).exists();
        assertThat(folder.resolve("tables/a-b-2/summary.md")).content().contains("failed");
        Path notes = Files.writeString(folder.resolve("figures/a-b/notes.txt"), "mine");

        MadeUpResults later = new MadeUpResults();
        later.add("rays", "", 1.0, 0, 0);
        CommandRun run = CommandRun.of("report", later.writeTo(folder), "--columns", "1", "--bare");

        assertThat(run.status()).isZero();
        assertThat(run.out())
                .contains(folder.resolve("figures/one/speed-accuracy.png").toString());
        assertThat(folder.resolve("figures/one/speed-accuracy.svg"))
                .content()
                .contains("240pt", "upper bound")
                .doesNotContain("One trial");
        try (Stream<Path> left = Files.list(notes.getParent())) {
            assertThat(left).containsExactly(notes);
        }
    }

    @Test
    void picturesOfMatricesOutliveTheMatrices() throws IOException {
        Path out = folder.resolve("out");
        assertThat(CommandRun.of(
                                "compare",
                                "builtin:corridor:cells=5",
                                "-g",
                                "portal-flood",
                                "--no-warm-up",
                                "--out",
                                out)
                        .status())
                .isZero();
        Files.move(out.resolve("trials"), folder.resolve("not published"));

        assertThat(CommandRun.of("report", out, "--columns", "1").status()).isZero();
        try (Stream<Path> files = Files.walk(out.resolve("figures"))) {
            assertThat(files.map(file -> file.getFileName().toString()))
                    .contains("miss-map.pdf", "matrix-difference.png");
        }
    }

    @Test
    void needsNoSystemFonts() throws Exception {
        results.add("rays", "", 1.0, 0, 0);
        Path noFonts = Files.writeString(results.writeTo(folder).resolve("fonts.conf"), "<fontconfig/>");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder report = command(
                java,
                "-XX:TieredStopAtLevel=1",
                "-Duser.home=" + folder,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "report",
                ".");
        report.environment().put("FONTCONFIG_FILE", noFonts.toString());

        assertThat(report.start().waitFor()).isZero();
        assertThat(folder.resolve("figures/one/speed-accuracy.pdf")).isNotEmptyFile();
    }

    @Test
    void badInputGetsOneMessage() throws IOException {
        assertRefused("not a results folder", "report", folder);
        results.add("rays", "", 1.0, 0, 0);
        results.writeTo(folder);
        assertRefused("'rays'", "report", folder, "--against", "rys");
        assertRefused("--columns must be 1 or 2", "report", folder, "--columns", "3");
        assertRefused("--at-seconds takes numbers above zero", "report", folder, "--at-seconds", "1,NaN");
        assertThat(folder.resolve("figures")).doesNotExist();
    }

    @Test
    void tablesFitOneColumnAndAPage() throws Exception {
        assumeLatex();
        ResultsFolder study = ResultsFolder.open(Path.of("../results/study"));

        Study all = Study.of(study.levels(), study.runs(), Clock.WALL, Selection.ALL);
        Study one = all.on(all.levels().get(0));
        List<Table> tables = List.of(
                new PairedTable(all, Budgets.of(all, "", all.time(), List.of()), Optional.empty())
                        .table(true)
                        .orElseThrow(),
                new LevelTables(one).summary(),
                new LevelTables(one).timeToError().orElseThrow(),
                new MethodsTable(all, Representatives.of(all, Optional.empty()), List.of(Measures.MISSED), true)
                        .table(),
                new MethodsTable(
                                one,
                                Representatives.of(one, Optional.empty()),
                                List.of(all.time(), Measures.MISSED, Measures.SIZE),
                                false)
                        .table());
        StringBuilder paper =
                new StringBuilder("\\documentclass[twocolumn]{article}\\usepackage{booktabs}\\begin{document}\n");
        for (int width : List.of(240, 504)) {
            paper.append(width == 240 ? "" : "\\onecolumn");
            for (Table table : tables) {
                String name = "table" + paper.length();
                TableFiles.write(table, width, folder, name);
                paper.append("\\noindent\\input{").append(name).append("}\n\n");
            }
        }
        Files.writeString(folder.resolve("paper.tex"), paper + "\\end{document}\n");

        assertThat(exitStatusOf("pdflatex", "-draftmode", "-halt-on-error", "-interaction=batchmode", "paper.tex"))
                .isZero();
        assertThat(folder.resolve("paper.log"))
                .content(StandardCharsets.ISO_8859_1)
                .doesNotContain("Overfull");
    }

    @Test
    void latexCompilesWhateverThingsAreCalled() throws Exception {
        assumeLatex();
        results.level("a_b&c", 100, new StoredLevel.Bracket(990, 994, List.of(new StoredLevel.Step(1, 990, 994))));
        for (String label : List.of("[x]*#$%^~\\{ é日", "}, a=b]")) {
            results.add(label, "p=_1", 0.0, 100, 0).proven = new Run.Proven(90, 0, 4, 0, 990, null, 0, null);
            results.add(label, "p=_2", 2.0, 0, 0).proven = new Run.Proven(0, 6, 0, 4, 990, null, 0, null);
            results.add(label, "p=_2", 3.0, 0, 0).proven = new Run.Proven(1, 6, 0, 4, 990, null, 0, null);
        }
        results.add("\\end{axis}", "", null, 0, 0).proven = new Run.Proven(0, 6, 0, 4, 990, null, 0, null);
        List<Path> files = Report.write(results.writeTo(folder)).exhibits().stream()
                .flatMap(Exhibits::files)
                .filter(file -> file.toString().endsWith(".tex"))
                .toList();
        String body = files.stream()
                .map(file -> "\\input{" + folder.relativize(file) + "}\n\n")
                .collect(Collectors.joining());
        Files.writeString(
                folder.resolve("paper.tex"),
                "\\documentclass{article}\\usepackage{pgfplots,booktabs}\\begin{document}\n" + body
                        + "\\end{document}\n");

        assertThat(files).hasSize(7);
        assertThat(exitStatusOf("pdflatex", "-draftmode", "-halt-on-error", "-interaction=batchmode", "paper.tex"))
                .isZero();
    }

    private void assumeLatex() throws IOException, InterruptedException {
        assumeTrue(Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(place -> new File(place, "pdflatex").exists()));
        assumeTrue(exitStatusOf("kpsewhich", "pgfplots.sty", "booktabs.sty") == 0);
    }

    private int exitStatusOf(String... words) throws IOException, InterruptedException {
        return command(words).start().waitFor();
    }

    private ProcessBuilder command(String... words) {
        return new ProcessBuilder(words)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
    }

    private static void assertRefused(String message, Object... arguments) {
        CommandRun run = CommandRun.of(arguments);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains(message);
    }
}
