package org.pvsbench.harness.cli;

import java.io.IOException;
import java.util.EnumMap;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import org.pvsbench.generator.Parameter;
import org.pvsbench.harness.results.ResultsFolder;
import org.pvsbench.harness.results.ResultsWriter;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.Status;
import org.pvsbench.harness.run.experiment.Experiment;
import org.pvsbench.harness.run.trial.ChildJvm;
import org.pvsbench.harness.run.trial.TrialExecutor;
import org.pvsbench.io.Outputs;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "run",
        description = "Run the sweep of an experiment file. The same command resumes it.",
        sortOptions = false)
public final class RunCommand implements Subcommand {
    @Spec
    private CommandSpec command;

    @Mixin
    private ExperimentOptions options;

    @Option(names = "--no-report", description = "Leave the figures, tables and index.html for the report command.")
    private boolean noReport;

    @Mixin
    private RunOptions run;

    @Override
    public Integer call() throws IOException {
        Experiment experiment = options.read(run);
        SweepSession session = new SweepSession(experiment, command, run.progress());
        try (Outputs outputs = options.outputs();
                ResultsWriter writer = options.claimFolder(experiment, "", session.trialIds(), outputs)) {
            ResultsFolder results = session.sweep(executor(), writer);
            command.commandLine().getOut().println(tally(results));
            session.explainContradictions(results);
            session.report(results, !noReport);
            return SweepSession.exitStatusOf(results);
        }
    }

    /** A child JVM, unless a cluster's executor is on the class path. */
    private static TrialExecutor executor() {
        return ServiceLoader.load(TrialExecutor.class).findFirst().orElseGet(ChildJvm::new);
    }

    private static String tally(ResultsFolder results) {
        return results.runs().stream()
                .collect(Collectors.groupingBy(Run::status, () -> new EnumMap<>(Status.class), Collectors.counting()))
                .entrySet()
                .stream()
                .map(count -> count.getValue() + " " + Parameter.format(count.getKey()))
                .collect(Collectors.joining(", ", "Trials: ", ""));
    }
}
