package org.pvsbench.harness.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.pvsbench.generator.Result;
import org.pvsbench.harness.report.Report;
import org.pvsbench.harness.results.ResultsFolder;
import org.pvsbench.harness.results.ResultsWriter;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.harness.run.experiment.Experiment;
import org.pvsbench.harness.run.experiment.Origin;
import org.pvsbench.harness.run.experiment.PlannedLevel;
import org.pvsbench.harness.run.experiment.PlannedTrial;
import org.pvsbench.harness.run.experiment.Planner;
import org.pvsbench.harness.run.experiment.Sweep;
import org.pvsbench.harness.run.experiment.UsualMethods;
import org.pvsbench.harness.run.plugin.QuotedWords;
import org.pvsbench.harness.run.trial.SceneCache;
import org.pvsbench.harness.run.trial.TrialExecutor;
import org.pvsbench.harness.run.trial.TrialMethod;
import org.pvsbench.harness.score.Contradiction;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;
import picocli.CommandLine.Model.CommandSpec;

/** The steps that {@code compare}, {@code run} and {@code check} share: plan, sweep, and tell the user. */
final class SweepSession {
    private final Experiment experiment;
    private final CommandSpec command;
    private final ProgressPrinter printer;
    private final SceneCache scenes = new SceneCache();
    private final List<PlannedLevel> levels;

    /** Opens every level, and writes nothing yet. */
    SweepSession(Experiment experiment, CommandSpec command, ProgressPrinter printer) throws IOException {
        this.experiment = experiment;
        this.command = command;
        this.printer = printer;
        experiment.skippedLevels().forEach(level -> warn("skipping " + level));
        this.levels = Planner.plan(experiment, scenes, this::warn);
    }

    SceneCache scenes() {
        return scenes;
    }

    List<PlannedLevel> levels() {
        return levels;
    }

    Set<String> trialIds() {
        return levels.stream()
                .flatMap(level -> level.trials().stream())
                .map(PlannedTrial::id)
                .collect(Collectors.toSet());
    }

    ResultsFolder sweep(TrialExecutor executor, ResultsWriter writer) throws IOException {
        String commandLine = "pvsbench "
                + QuotedWords.join(command.commandLine().getParseResult().originalArgs());
        SweepPrinter observer = new SweepPrinter(printer, new SlowReference(this::adviseOnReference, System::nanoTime));
        try (executor) {
            Report.withdraw(writer.layout().root());
            new Sweep(levels, Origin.of(experiment, levels, commandLine), writer, scenes, observer).run(executor);
        } finally {
            printer.erase();
        }
        ResultsFolder results = ResultsFolder.open(writer.layout().root());
        warnOfBrokenGuarantees(results);
        return results;
    }

    /** Only the first trial of each series on a level. */
    private void warnOfBrokenGuarantees(ResultsFolder results) {
        Set<List<String>> warned = new HashSet<>();
        for (Run run : results.runs()) {
            Contradiction.brokenGuarantee(run)
                    .filter(breach -> warned.add(List.of(run.level(), run.label())))
                    .ifPresent(breach -> warn(run.level() + ": " + run.spec() + " " + breach));
        }
    }

    /**
     * Reports samplers that contradict the reference or the certificate, by running them again to keep their lines. Only
     * the first of each series on a level.
     */
    void explainContradictions(ResultsFolder results) throws IOException {
        for (PlannedLevel level : levels) {
            StoredLevel stored = results.level(level.stored().name());
            Set<String> explained = new HashSet<>();
            for (Run run : results.runsOf(stored)) {
                boolean isWithReference = Contradiction.isIn(run, stored);
                if ((isWithReference || Contradiction.isWithCertificate(run)) && explained.add(run.label())) {
                    VisibilityMatrix upper = isWithReference
                            ? results.reference(stored).orElseThrow()
                            : results.bounds(stored).orElseThrow().upper();
                    VisibilityMatrix pairs = results.matrix(run).orElseThrow().minus(upper);
                    warn(run.level() + ": " + run.spec() + " found " + pairs.pairCount() + " pairs that "
                            + (isWithReference ? stored.reference() : "the proven upper bound")
                            + " lacks, so one of the two is wrong: " + example(pairs, level, level.trial(run.trial())));
                }
            }
        }
    }

    private String example(VisibilityMatrix pairs, PlannedLevel level, PlannedTrial trial) {
        Scene scene = scenes.open(level.source());
        Result again =
                trial.method().isForeign() ? Result.of(pairs) : trial.witnessed(scene, printer.of("finding the line"));
        return scene.mesh()
                .map(mesh -> Contradiction.example(pairs, mesh, again.meshWitnesses()))
                .orElseGet(() -> Contradiction.example(pairs, again.witnesses()));
    }

    /** Says where everything is, having drawn the figures if they are wanted. */
    void report(ResultsFolder results, boolean withFigures) throws IOException {
        PrintWriter out = command.commandLine().getOut();
        out.println("Results: " + results.path().resolve("runs.csv"));
        out.flush();
        if (withFigures) {
            Report.write(results.path()).mainChart().ifPresent(chart -> out.println("Chart:   " + chart));
            Optional.of(results.path().resolve("index.html"))
                    .filter(Files::exists)
                    .ifPresent(page -> out.println("Report:  " + page));
            out.flush();
        }
    }

    static int exitStatusOf(ResultsFolder results) {
        return results.runs().stream().anyMatch(run -> run.status().isFailure())
                ? Subcommand.FAULT_FOUND
                : Subcommand.DONE;
    }

    private void adviseOnReference() {
        if (experiment
                .reference()
                .map(TrialMethod::name)
                .orElse(UsualMethods.ON_LEVELS)
                .equals(UsualMethods.ON_LEVELS)) {
            String how = experiment.text().isEmpty() ? "--reference merged-flood" : "reference = \"merged-flood\"";
            warn("the reference may take many minutes on this level; " + how
                    + " is a little looser, and its cost cannot grow exponentially");
        }
    }

    private void warn(String warning) {
        printer.warn("pvsbench: warning: " + warning);
    }
}
