package org.pvsbench.harness.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.pvsbench.harness.results.ResultsFolder;
import org.pvsbench.harness.results.ResultsWriter;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.harness.run.experiment.Experiment;
import org.pvsbench.harness.run.experiment.Experiment.Certification;
import org.pvsbench.harness.run.experiment.Experiment.Entry;
import org.pvsbench.harness.run.plugin.Catalog;
import org.pvsbench.harness.run.trial.ChildJvm;
import org.pvsbench.harness.run.trial.LevelSource;
import org.pvsbench.harness.run.trial.MethodSpec;
import org.pvsbench.harness.run.trial.Trial;
import org.pvsbench.harness.run.trial.TrialExecutor;
import org.pvsbench.harness.run.trial.TrialLimits;
import org.pvsbench.harness.run.trial.TrialMethod;
import org.pvsbench.harness.run.trial.TrialRunner;
import org.pvsbench.io.Outputs;
import org.pvsbench.level.Levels;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "compare",
        description = "Run generators on levels, score them, and chart speed against accuracy.",
        sortOptions = false)
public final class CompareCommand implements Subcommand {
    @Spec
    private CommandSpec command;

    @Parameters(
            paramLabel = "LEVEL",
            defaultValue = "builtin:rooms",
            description = {
                LevelOptions.LEVEL_HELP,
                "An archive, folder or glob stands for all its levels. Default: ${DEFAULT-VALUE}."
            })
    private List<String> levels;

    @Option(
            names = {"-g", "--generator"},
            paramLabel = "SPEC",
            description = {PluginOptions.SPEC_HELP, "May be repeated. Default: the ladders of all that fit the level."})
    private List<String> specs = new ArrayList<>();

    @Option(
            names = "--reference",
            paramLabel = "SPEC",
            description =
                    "What the others are scored against besides the proven bounds. Default: portal-flood for a level,"
                            + " and for a mesh the union of all that was confirmed.")
    private @Nullable String reference;

    @Option(
            names = "--certify",
            negatable = true,
            description = "Whether to prove bounds, and score against them. Default: yes.")
    private @Nullable Boolean certify;

    @Option(
            names = "--certify-work",
            paramLabel = "N",
            description = "The budget of each certificate, as for 'certify --work'. Default: one that suits the scene.")
    private @Nullable Long certifyWork;

    @Option(
            names = {"-o", "--out"},
            paramLabel = "DIR",
            description = "Where results go. Default: a new folder, pvsbench-results or pvsbench-results-N.")
    private @Nullable Path out;

    @Option(names = "--overwrite", description = "Replace the results that --out already holds.")
    private boolean overwrite;

    @Option(names = "--no-warm-up", description = "Finish sooner, with times that include the JIT compiler's start.")
    private boolean cold;

    @Option(names = "--no-memory", description = "Finish sooner, without the peak memory of generators in Java.")
    private boolean noMemory;

    @Option(names = "--no-report", description = "Leave the figures, tables and index.html for the report command.")
    private boolean noReport;

    @Mixin
    private RunOptions run;

    @Mixin
    private LevelOptions levelOptions;

    @Mixin
    private PluginOptions plugins;

    @Override
    public Integer call() throws IOException {
        SweepSession session = new SweepSession(experiment(), command, run.progress());
        try (Outputs outputs = new Outputs(overwrite, "--overwrite");
                ResultsWriter writer =
                        OutputFolder.claimEmpty(out == null ? OutputFolder.makeNew(Path.of("")) : out, outputs)) {
            ResultsFolder results = session.sweep(executor(session), writer);
            PrintWriter printed = command.commandLine().getOut();
            for (StoredLevel level : results.levels()) {
                new ScoreTable(level, results.runsOf(level)).print(printed);
            }
            printed.flush();
            session.explainContradictions(results);
            session.report(results, !noReport);
            return SweepSession.exitStatusOf(results);
        }
    }

    /** A plug-in may bring down its JVM, which must cost no more than its own trial. */
    private TrialExecutor executor(SweepSession session) {
        return plugins.jars().isEmpty() ? new TrialRunner(session.scenes()) : new ChildJvm();
    }

    private Experiment experiment() {
        Catalog catalog = plugins.catalog();
        return new Experiment(
                Levels.expand(levels).stream()
                        .map(level -> new Experiment.Level(level, new LevelSource(level, levelOptions.readOptions())))
                        .toList(),
                specs.isEmpty() ? Entry.allLadders(catalog) : namedEntries(catalog),
                List.of(run.seed()),
                1,
                List.of(run.threads()),
                Optional.ofNullable(reference).map(spec -> TrialMethod.of(MethodSpec.parse(spec), catalog)),
                TrialLimits.widest(),
                certification(),
                new Trial.Conditions(run.threads(), !cold, !noMemory, TrialLimits.widest(), catalog.workspace()),
                catalog,
                "",
                List.of());
    }

    private List<Entry> namedEntries(Catalog catalog) {
        return specs.stream()
                .distinct()
                .map(spec -> TrialMethod.of(MethodSpec.parse(spec), catalog))
                .map(method -> new Entry(method.defaultLabel(), method, true))
                .toList();
    }

    private Certification certification() {
        return new Certification(
                certify == null || certify, certifyWork == null ? OptionalLong.empty() : OptionalLong.of(certifyWork));
    }
}
