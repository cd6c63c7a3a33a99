package org.pvsbench.harness.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.pvsbench.export.PvsWriter;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.generator.Result;
import org.pvsbench.harness.experiment.Experiment;
import org.pvsbench.harness.trial.Method;
import org.pvsbench.harness.trial.MethodSpec;
import org.pvsbench.input.BadInputException;
import org.pvsbench.matrix.PvsFile;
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

    @Option(names = "--force", description = "Write the PVS even into the level itself.")
    private boolean force;

    @Mixin
    private RunOptions run;

    @Mixin
    private LevelOptions levelOptions;

    @Mixin
    private PluginOptions plugins;

    @Override
    public Integer call() throws IOException {
        Method method = Method.of(MethodSpec.parse(spec), plugins.catalog());
        checkOutput();
        Scene scene = levelOptions.open(level, command.commandLine().getErr());
        if (endsWith(".bsp")) {
            PvsWriter.checkWritable(scene);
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
        File input = new File(level);
        if (!force && input.isFile() && Files.exists(file) && Files.isSameFile(file, input.toPath())) {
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

    private boolean endsWith(String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    private void warn(String warning) {
        command.commandLine().getErr().println("pvsbench: warning: " + warning);
    }
}
