package org.pvsbench.harness.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pvsbench.harness.report.Clock;
import org.pvsbench.harness.report.Report;
import org.pvsbench.harness.report.ReportOptions;
import org.pvsbench.harness.report.figure.Typesetting;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.Outputs;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "report", description = "Write the figures, tables and index.html of a results folder again.")
public final class ReportCommand implements Subcommand {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "DIR", description = "A folder written by compare or run.")
    private Path folder;

    @Option(
            names = "--columns",
            paramLabel = "1|2",
            description = "Width of the figures: 3.33 or 7 inches (default: 2).")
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
            Report.claim(folder, outputs);
            return write();
        }
    }

    private int write() throws IOException {
        Typesetting typesetting = new Typesetting(columns(), !bare);
        Report report = Report.write(
                folder,
                new ReportOptions(
                        typesetting,
                        clock,
                        budgets("--at-seconds", seconds),
                        budgets("--at-samples", samples),
                        Optional.ofNullable(against)));
        int figures = report.exhibits().stream()
                .mapToInt(each -> each.figures().size())
                .sum();
        int tables = report.exhibits().stream()
                .mapToInt(each -> each.tables().size())
                .sum();
        PrintWriter out = command.commandLine().getOut();
        out.println("Figures: " + figures + ", tables: " + tables + ", in " + folder);
        report.mainChart().ifPresent(chart -> out.println("Chart: " + chart));
        out.println("Report: " + folder.resolve("index.html"));
        return DONE;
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
