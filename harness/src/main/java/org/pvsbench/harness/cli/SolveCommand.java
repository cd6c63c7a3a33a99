package org.pvsbench.harness.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.generator.Result;
import org.pvsbench.harness.run.experiment.Experiment;
import org.pvsbench.harness.run.trial.MethodSpec;
import org.pvsbench.harness.run.trial.TrialMethod;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.Levels;
import org.pvsbench.level.export.PvsWriter;
import org.pvsbench.matrix.PvsFile;
import org.pvsbench.scene.Face;
import org.pvsbench.scene.Scene;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "solve",
        description = "Compute one PVS, and write it to a .pvs file or into a copy of the .bsp.",
        sortOptions = false)
public final class SolveCommand implements Subcommand {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "LEVEL", description = LevelOptions.LEVEL_HELP)
    private String level;

    @Option(
            names = {"-g", "--generator"},
            paramLabel = "SPEC",
            description = {PluginOptions.SPEC_HELP, "Default: ${DEFAULT-VALUE}."})
    private String spec = Experiment.DEFAULT_REFERENCE;

    @Option(
            names = {"-o", "--output", "--out"},
            required = true,
            paramLabel = "FILE",
            description = "The .pvs or .bsp file to write.")
    private Path file;

    @Option(names = "--force", description = "Replace even the level itself, or another level.")
    private boolean force;

    @Mixin
    private RunOptions run;

    @Mixin
    private LevelOptions levelOptions;

    @Mixin
    private PluginOptions plugins;

    @Override
    public Integer call() throws IOException {
        TrialMethod method = TrialMethod.of(MethodSpec.parse(spec), plugins.catalog());
        checkOutput();
        Scene scene = levelOptions.open(level, command.commandLine().getErr());
        if (endsWith(".bsp")) {
            PvsWriter.checkWritable(scene);
            if (!force && file.toFile().length() > 0 && !holdsCopyOf(scene)) {
                throw new BadInputException(file + " is no copy of " + scene.name()
                        + ", and would be lost: choose another name, or add --force");
            }
        }
        Result result;
        try (Context context = run.context()) {
            result = method.run(scene, context);
        }
        if (endsWith(".bsp")) {
            PvsWriter.write(scene, result.matrix(), file);
            if (method.guarantee() != Guarantee.CONSERVATIVE) {
                warn(method.name() + " is not conservative: parts of the level may vanish in the game");
            }
        } else {
            PvsFile.write(result.matrix(), file);
        }
        if (!result.unsampledCells().isEmpty()) {
            warn(result.unsampledCells().size() + " cells got no sample");
        }
        command.commandLine()
                .getOut()
                .println(file + ": " + ScoreTable.count(scene.cellCount()) + " cells, "
                        + ScoreTable.count(result.matrix().pairCount()) + " visible pairs, by " + method);
        return DONE;
    }

    /** Before the work, which may be long. */
    private void checkOutput() throws IOException {
        if (!(endsWith(".pvs") || endsWith(".bsp")) || Files.isDirectory(file)) {
            throw new BadInputException(file + ": the output must be a file whose name ends in .pvs or .bsp");
        }
        if (!force && Levels.isReadFrom(level, file)) {
            throw new BadInputException(
                    file + " is the level itself, whose own PVS would be lost: choose another name, or add --force");
        }
        Path folder = file.toAbsolutePath().resolveSibling("");
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        if (!Files.isWritable(folder)) {
            throw new AccessDeniedException(folder.toString());
        }
    }

    /** By the faces rather than the hash, which differs where the copy has no portal file beside it. */
    private boolean holdsCopyOf(Scene scene) throws IOException {
        try {
            Scene other = Levels.open(file.toString());
            List<Face> faces = other.requireGeometry().faces();
            return faces.equals(scene.requireGeometry().faces())
                    && (!faces.isEmpty() || other.cellCount() == scene.cellCount());
        } catch (BadInputException notALevel) {
            return false;
        }
    }

    private boolean endsWith(String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    private void warn(String warning) {
        command.commandLine().getErr().println("pvsbench: warning: " + warning);
    }
}
