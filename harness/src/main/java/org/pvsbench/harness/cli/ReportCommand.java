package org.pvsbench.harness.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pvsbench.harness.report.Clock;
import org.pvsbench.harness.report.Gathering;
import org.pvsbench.harness.report.PaperFile;
import org.pvsbench.harness.report.Report;
import org.pvsbench.harness.report.ReportOptions;
import org.pvsbench.harness.report.figure.Typesetting;
import org.pvsbench.harness.report.table.TableFiles;
import org.pvsbench.harness.results.ResultsFolder;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.Outputs;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "report", description = "Write the figures, tables and index.html of one results folder or several.")
public final class ReportCommand implements Subcommand {
    private static final String DEFAULT_FOLDER = "pvsbench-report";
    private static final List<String> OPTIONS_BESIDE_PAPER = List.of("--paper", "--out", "--overwrite");

    @Spec
    private CommandSpec command;

    @Parameters(
            paramLabel = "DIR",
            arity = "1..*",
            description = "Folders written by compare or run. Their levels are matched by hash.")
    private List<Path> folders = new ArrayList<>();

    @Option(
            names = {"-o", "--out"},
            paramLabel = "DIR",
            description = "Where to write (default: the one folder given; for several, " + DEFAULT_FOLDER
                    + "; for --paper, beside its file).")
    private @Nullable Path out;

    @Option(
            names = "--paper",
            paramLabel = "FILE",
            description = "Write only the figures and tables that this TOML file asks for.")
    private @Nullable Path paper;

    @Mixin
    private SelectionOptions shown = new SelectionOptions();

    @Mixin
    private ExhibitOptions asked = new ExhibitOptions();

    @Option(names = "--front", description = "Ring the settings that are on the Pareto front.")
    private boolean withRings;

    @Option(names = "--empty-panels", description = "Draw even a panel in which every value is zero.")
    private boolean withEmptyPanels;

    @Option(
            names = "--columns",
            paramLabel = "1|2",
            description = "Width of the figures and tables: 3.33 or 7 inches (default: 2).")
    private int columns = 2;

    @Option(
            names = "--bare",
            description = "Leave title and caption out of the pictures, for a paper that sets its own.")
    private boolean bare;

    @Option(
            names = "--time",
            paramLabel = "wall|cpu|reported",
            description =
                    "Which time to use (default: wall). Reported is an external program's own figure, where it gave one.")
    private Clock clock = Clock.WALL;

    @Option(
            names = "--at-seconds",
            split = ",",
            paramLabel = "N",
            description = "Budgets of the equal-time tables (default: powers of ten).")
    private List<Double> seconds = new ArrayList<>();

    @Option(
            names = "--at-samples",
            split = ",",
            paramLabel = "N",
            description = "Budgets of the equal-samples tables (default: powers of ten).")
    private List<Double> samples = new ArrayList<>();

    @Option(
            names = "--against",
            paramLabel = "SERIES",
            description = "The series that the paired tests compare with (default: the best at each budget).")
    private @Nullable String against;

    @Option(
            names = "--overwrite",
            description = "Replace even figures and tables that were changed since they were written.")
    private boolean overwrite;

    @Override
    public Integer call() throws IOException {
        try (Outputs outputs = new Outputs(overwrite, "--overwrite")) {
            if (paper == null) {
                writeReport(outputs);
            } else {
                writePaper(paper, outputs);
            }
        }
        return DONE;
    }

    private void writeReport(Outputs outputs) throws IOException {
        Typesetting typesetting = new Typesetting(columns(), !bare);
        ReportOptions options = new ReportOptions(
                typesetting,
                clock,
                shown.selection(),
                withRings,
                withEmptyPanels,
                new ReportOptions.EqualCost(
                        budgets("--at-seconds", seconds),
                        budgets("--at-samples", samples),
                        Optional.ofNullable(against)),
                asked.requests(shown, typesetting, withRings));
        ResultsFolder results = gatherInto(folders.size() == 1 ? folders.get(0) : Path.of(DEFAULT_FOLDER));
        Report.claim(results.path(), outputs);
        Report report = Report.write(results, options);
        printCounts(report, results);
        report.mainChart().ifPresent(chart -> print("Chart: " + chart));
        print("Report: " + results.path().resolve("index.html"));
    }

    private void writePaper(Path file, Outputs outputs) throws IOException {
        for (OptionSpec given : command.commandLine().getParseResult().matchedOptions()) {
            if (!OPTIONS_BESIDE_PAPER.contains(given.longestName())) {
                throw new BadInputException(
                        given.longestName() + " does not go with --paper, whose file says all that is drawn");
            }
        }
        PaperFile wanted = PaperFile.read(file);
        ResultsFolder results = gatherInto(Objects.requireNonNullElse(file.getParent(), Path.of(".")));
        Report.claim(results.path(), wanted, outputs);
        printCounts(Report.write(results, wanted), results);
    }

    private ResultsFolder gatherInto(Path byDefault) throws IOException {
        return Gathering.of(
                folders,
                out == null ? byDefault : out,
                note -> command.commandLine().getErr().println("pvsbench: warning: " + note));
    }

    private void printCounts(Report report, ResultsFolder results) {
        int figures = report.exhibits().stream()
                .mapToInt(each -> each.figures().size())
                .sum();
        List<TableFiles> tables = report.exhibits().stream()
                .flatMap(each -> each.tables().stream())
                .toList();
        tables.stream()
                .map(files -> files.table().claim())
                .filter(claim -> !claim.isEmpty())
                .forEach(this::print);
        print("Figures: " + figures + ", tables: " + tables.size() + ", in " + results.path());
    }

    private void print(String line) {
        command.commandLine().getOut().println(line);
    }

    private Typesetting.Columns columns() {
        return switch (columns) {
            case 1 -> Typesetting.Columns.ONE;
            case 2 -> Typesetting.Columns.TWO;
            default -> throw new BadInputException("--columns must be 1 or 2, not " + columns);
        };
    }

    private static List<Double> budgets(String option, List<Double> values) {
        for (double value : values) {
            if (!(value > 0 && Double.isFinite(value))) {
                throw new BadInputException(option + " takes numbers above zero, not " + value);
            }
        }
        return values;
    }
}
