package org.pvsbench.harness.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pvsbench.generator.Context;
import org.pvsbench.harness.check.Acceptance;
import org.pvsbench.harness.check.AllowedRegression;
import org.pvsbench.harness.check.Baseline;
import org.pvsbench.harness.check.Finding;
import org.pvsbench.harness.check.FurtherSeeds;
import org.pvsbench.harness.check.JUnitXml;
import org.pvsbench.harness.check.RegressionGate;
import org.pvsbench.harness.results.Layout;
import org.pvsbench.harness.results.ResultsFolder;
import org.pvsbench.harness.results.ResultsWriter;
import org.pvsbench.harness.run.experiment.Experiment;
import org.pvsbench.harness.run.trial.ChildJvm;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.Outputs;
import org.pvsbench.io.WholeFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "check",
        description = "Run an experiment afresh, and fail if any trial is less accurate than in a baseline.",
        sortOptions = false)
public final class CheckCommand implements Subcommand {
    @Spec
    private CommandSpec command;

    @Option(names = "--baseline", required = true, paramLabel = "DIR", description = "The folder of baseline.json.")
    private Path baselineFolder;

    @Option(names = "--update", description = "Accept the results as the new baseline.")
    private boolean update;

    @Option(
            names = "--tolerance",
            paramLabel = "PERCENT",
            description = "New extra pairs allowed, in percent of the baseline's pairs. Default: 0.")
    private double tolerance = 0;

    @Option(
            names = "--sampler-tolerance",
            paramLabel = "PERCENT",
            description =
                    "The share of its pairs that a sampler may lose on balance over its seeds, if chance explains less. Default: 0.5.")
    private double samplerTolerance = 0.5;

    @Option(
            names = "--sampler-seeds",
            paramLabel = "N",
            description =
                    "The most seeds to try for one setting of a sampler, to tell its loss from chance. Default: 128.")
    private int samplerSeeds = 128;

    @Option(
            names = "--rebuild-tolerance",
            paramLabel = "POINTS",
            description =
                    "Where a level's cells have changed, the percentage points by which a share may rise. Default: 3.")
    private double rebuildTolerance = 3;

    @Option(
            names = "--max-slowdown",
            paramLabel = "FACTOR",
            description = "Also fail if a trial's time, as a ratio to the reference's, grows by more than this factor.")
    private @Nullable Double slowdown;

    @Option(
            names = "--junit",
            paramLabel = "FILE",
            description = "Where the JUnit XML goes. Default: junit.xml among the results.")
    private @Nullable Path junit;

    @Mixin
    private ExperimentOptions options;

    @Mixin
    private RunOptions run;

    @Override
    public Integer call() throws IOException {
        if (Files.isRegularFile(baselineFolder)) {
            throw new BadInputException(baselineFolder + ": --baseline takes the folder of baseline.json, not a file");
        }
        AllowedRegression allowed = allowed();
        Experiment experiment = options.read(run).with(update, slowdown != null);
        boolean isFirst = update && !Files.exists(Baseline.fileIn(baselineFolder));
        Baseline baseline = isFirst ? Baseline.EMPTY : Baseline.read(baselineFolder);
        SweepSession session = new SweepSession(experiment, command, run.progress());
        if (update) {
            WholeFile.requireWritable(Baseline.fileIn(baselineFolder));
        }
        try (Outputs outputs = options.outputs();
                ResultsWriter writer = options.claimFolder(experiment, "-check", Set.of(), outputs);
                ChildJvm executor = new ChildJvm();
                Context context = run.context()) {
            Path xml = claimXml(writer.layout(), outputs);
            // A gate trusts no earlier result: it could rest on a file that nobody declared.
            writer.clear();
            ResultsFolder results = session.sweep(executor, writer);
            FurtherSeeds further = FurtherSeeds.of(samplerSeeds, session.levels(), executor);
            List<Finding> findings = new RegressionGate(baseline, results, allowed, further, context).findings();

            JUnitXml.write(options.name(), findings, xml);
            print(
                    isFirst
                            ? findings.stream()
                                    .filter(finding -> !finding.passes())
                                    .toList()
                            : findings);
            return update
                    ? accept(new Acceptance(results, slowdown != null, further, context))
                    : conclude(findings, xml);
        }
    }

    private Path claimXml(Layout results, Outputs outputs) throws IOException {
        outputs.protect(options.file(), "the experiment");
        outputs.protect(Baseline.fileIn(baselineFolder), "the baseline");
        outputs.protect(results.runs(), "one of the results");
        outputs.protect(results.manifest(), "one of the results");
        Path xml = junit == null ? results.root().resolve("junit.xml") : junit;
        outputs.claim(xml, JUnitXml::appraise);
        return xml;
    }

    private AllowedRegression allowed() {
        if (!(tolerance >= 0 && samplerTolerance >= 0 && rebuildTolerance >= 0 && Double.isFinite(tolerance))
                || (slowdown != null && !(slowdown >= 1))) {
            throw new BadInputException("a tolerance must be a number of at least 0, and --max-slowdown of at least 1");
        }
        return new AllowedRegression(
                tolerance / 100,
                samplerTolerance / 100,
                rebuildTolerance / 100,
                slowdown == null ? OptionalDouble.empty() : OptionalDouble.of(slowdown));
    }

    private void print(List<Finding> findings) {
        Finding previous = null;
        for (Finding finding : findings) {
            if (!finding.passes() || !finding.notes().isEmpty()) {
                out().println((finding.passes() ? "changed " : "WORSE   ") + finding.level() + ": " + finding.trial());
                boolean repeats = previous != null
                        && finding.faults().equals(previous.faults())
                        && finding.notes().equals(previous.notes());
                (repeats ? Stream.of("likewise") : Stream.concat(finding.faults().stream(), finding.notes().stream()))
                        .forEach(line -> out().println("        " + line));
                previous = finding;
            }
        }
    }

    private int accept(Acceptance acceptance) throws IOException {
        ResultsFolder results = acceptance.results();
        if (SweepSession.exitStatusOf(results) != DONE) {
            out().println("The baseline is left as it was, since a trial gave no result.");
            return FAULT_FOUND;
        }
        acceptance.baseline().write(baselineFolder);
        out().println("Accepted " + results.runs().size() + " trials into " + Baseline.fileIn(baselineFolder));
        return DONE;
    }

    private int conclude(List<Finding> findings, Path xml) {
        long worse = findings.stream().filter(finding -> !finding.passes()).count();
        long changed = findings.stream()
                .filter(finding -> finding.passes() && !finding.notes().isEmpty())
                .count();
        out().println((worse == 0 ? "Passed: " : "Failed: ") + worse + " worse, " + changed + " otherwise changed, "
                + (findings.size() - worse - changed) + " unchanged."
                + (worse + changed > 0 ? " --update accepts the changes." : ""));
        out().println("JUnit XML: " + xml);
        return worse == 0 ? DONE : FAULT_FOUND;
    }

    private PrintWriter out() {
        return command.commandLine().getOut();
    }
}
