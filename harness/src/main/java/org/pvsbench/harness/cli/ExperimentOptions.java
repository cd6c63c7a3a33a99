package org.pvsbench.harness.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pvsbench.harness.results.ResultsWriter;
import org.pvsbench.harness.run.experiment.Experiment;
import org.pvsbench.harness.run.experiment.ExperimentFile;
import org.pvsbench.io.Outputs;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments of the commands that take an experiment file. */
final class ExperimentOptions {
    @Parameters(
            paramLabel = "EXPERIMENT.toml",
            description = "The levels, generators and seeds. --threads and --seed replace the file's.")
    private Path file;

    @Option(
            names = {"-o", "--out"},
            paramLabel = "DIR",
            description = "Where results go. Default: pvsbench-results-NAME, after the experiment.")
    private @Nullable Path out;

    @Option(
            names = "--overwrite",
            description =
                    "Replace even the results of other work, and files that were changed since pvsbench wrote them.")
    private boolean overwrite;

    @Option(
            names = "--level-path",
            paramLabel = "DIR",
            description = "A folder to look in for levels, before the experiment's own. May be repeated.")
    private List<File> levelFolders = new ArrayList<>();

    @Mixin
    private PluginOptions plugins;

    Experiment read(RunOptions run) throws IOException {
        return ExperimentFile.read(
                file,
                new ExperimentFile.Overrides(
                        run.isGiven("--threads") ? Optional.of(run.threads()) : Optional.empty(),
                        run.isGiven("--seed") ? Optional.of(run.seed()) : Optional.empty(),
                        plugins.jars(),
                        levelFolders));
    }

    String name() {
        return String.valueOf(file.getFileName()).replaceFirst("(?i)\\.toml$", "");
    }

    Path file() {
        return file;
    }

    Outputs outputs() {
        return new Outputs(overwrite, "--overwrite");
    }

    /** The suffix keeps a check's folder apart from that of a run of the same file. */
    ResultsWriter claimFolder(Experiment experiment, String suffix, Set<String> resumed, Outputs outputs)
            throws IOException {
        Owner owner = new Owner(name() + suffix, file, experiment.text());
        return OutputFolder.claimFor(
                owner, out == null ? OutputFolder.defaultFor(owner, Path.of("")) : out, resumed, outputs);
    }
}
