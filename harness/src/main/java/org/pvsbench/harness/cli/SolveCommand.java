package org.pvsbench.harness.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.pvsbench.export.PvsWriter;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.generator.Result;
import org.pvsbench.harness.run.experiment.UsualMethods;
import org.pvsbench.harness.run.trial.MethodSpec;
import org.pvsbench.harness.run.trial.TrialMethod;
import org.pvsbench.io.Appraisal;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.Outputs;
import org.pvsbench.level.export.BspWithPvs;
import org.pvsbench.matrix.MatrixFiles;
import org.pvsbench.matrix.MatrixFormat;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Scene;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "solve",
        description = "Compute one PVS, and write it to a matrix file or into a copy of the .bsp.",
        sortOptions = false)
public final class SolveCommand implements Subcommand {
    @Spec
    private CommandSpec command;

    @Parameters(paramLabel = "LEVEL", description = LevelOptions.LEVEL_HELP)
    private String level;

    @Option(
            names = {"-g", "--generator"},
            paramLabel = "SPEC",
            description = {PluginOptions.SPEC_HELP, "Default: portal-flood for a level, and shaft-cull for a mesh."})
    private @Nullable String spec;

    @Option(
            names = {"-o", "--output", "--out"},
            required = true,
            paramLabel = "FILE",
            description = "The .pvs, .pvsz, .txt or .bsp file to write.")
    private Path file;

    @Option(
            names = "--force",
            description = "Replace even a file that pvsbench did not write, or that was changed since.")
    private boolean force;

    @Mixin
    private RunOptions run;

    @Mixin
    private LevelOptions levelOptions;

    @Mixin
    private PluginOptions plugins;

    @Override
    public Integer call() throws IOException {
        checkOutput();
        Scene scene = levelOptions.open(level, command.commandLine().getErr());
        TrialMethod method = TrialMethod.of(
                MethodSpec.parse(spec == null ? UsualMethods.conservative(scene) : spec), plugins.catalog());
        if (endsWith(".bsp")) {
            BspWithPvs.checkWritable(scene);
        } else {
            MatrixFiles.checkRoom(scene.shape(), file).ifPresent(this::warn);
        }
        try (Outputs outputs = new Outputs(force, "--force")) {
            levelOptions.protectCells(outputs);
            outputs.claim(file, earlier -> endsWith(".bsp") ? BspWithPvs.appraise(scene, file) : appraiseMatrix(scene));
            solve(method, scene);
        }
        return DONE;
    }

    private void solve(TrialMethod method, Scene scene) throws IOException {
        Result result;
        try (Context context = run.context()) {
            result = method.run(scene, context);
        }
        if (endsWith(".bsp")) {
            PvsWriter.write(scene, result.matrix(), file);
            BspWithPvs.warnings(scene, file).forEach(this::warn);
            if (method.guarantee() != Guarantee.CONSERVATIVE) {
                warn(method.name() + " is not conservative: parts of the level may vanish in the game");
            }
        } else {
            MatrixFiles.write(result.matrix(), file);
        }
        if (!result.unsampledCells().isEmpty()) {
            warn(result.unsampledCells().size() + " cells got no sample");
        }
        long undecided = result.counters().getOrDefault("undecided_pairs", 0L);
        if (undecided > 0) {
            warn("the budget left " + ScoreTable.count(undecided) + " pairs undecided, and they are kept as visible");
        }
        String clearance = ScoreTable.clearanceOf(
                scene.portals().map(PortalGraph::clearance).orElse(null));
        command.commandLine()
                .getOut()
                .println(file + ": " + ConvertCommand.sizeOf(result.matrix()) + clearance + ", by " + method);
    }

    /** Before the work, which may be long. */
    private void checkOutput() throws IOException {
        if (!(MatrixFormat.of(file).isPresent() || endsWith(".bsp")) || Files.isDirectory(file)) {
            throw new BadInputException(
                    file + ": the output must be a file whose name ends in .pvs, .pvsz, .txt or .bsp");
        }
    }

    private Appraisal appraiseMatrix(Scene scene) throws IOException {
        try {
            MatrixFiles.read(file, scene.shape());
            return Appraisal.MAY_COME_OUT_SAME;
        } catch (BadInputException notOfThisLevel) {
            return Appraisal.PRECIOUS;
        }
    }

    private boolean endsWith(String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    private void warn(String warning) {
        command.commandLine().getErr().println("pvsbench: warning: " + warning);
    }
}
