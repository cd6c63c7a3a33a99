package org.pvsbench.harness.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.pvsbench.generator.Context;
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
            names = {"-o", "--out"},
            required = true,
            paramLabel = "FILE",
            description = "The .pvs or .bsp file to write.")
    private Path file;

    @Mixin
    private RunOptions run;

    @Mixin
    private LevelOptions levelOptions;

    @Mixin
    private PluginOptions plugins;

    @Override
    public Integer call() throws IOException {
        PrintWriter err = command.commandLine().getErr();
        Method method = Method.of(MethodSpec.parse(spec), plugins.catalog());
        if (!endsWith(".pvs") || Files.isDirectory(file)) {
            throw new BadInputException(file + ": the output must be a file whose name ends in .pvs or .bsp");
        }
        Scene scene = levelOptions.open(level, err);
        Result result;
        try (Context context = run.context()) {
            result = method.run(scene, context);
        }
        PvsFile.write(result.matrix(), file);
        if (!result.unsampledCells().isEmpty()) {
            err.println("pvsbench: warning: " + result.unsampledCells().size() + " cells got no sample");
        }
        command.commandLine()
                .getOut()
                .println(file + ": " + ScoreTable.count(scene.cellCount()) + " cells, "
                        + ScoreTable.count(result.matrix().pairCount()) + " visible pairs, by " + method);
        return DONE;
    }

    private boolean endsWith(String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }
}
