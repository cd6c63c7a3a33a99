package org.pvsbench.harness.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.pvsbench.generator.Context;
import org.pvsbench.level.Answers;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code verify-witnesses} command. */
@Command(
        name = "verify-witnesses",
        description = "Checks each line of a witnesses.csv in exact arithmetic. Exits 1 if one is false.")
public final class VerifyWitnessesCommand implements Subcommand {
    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "LEVEL", description = LevelOptions.LEVEL_HELP)
    private String level;

    @Parameters(index = "1", paramLabel = "WITNESSES.csv", description = "Witnesses made for that level.")
    private Path file;

    @Option(
            names = "--lower",
            paramLabel = "FILE",
            description = "Also check that each pair of this matrix has a witness.")
    private @Nullable Path lowerFile;

    @Mixin
    private LevelOptions levelOptions;

    @Mixin
    private RunOptions run;

    @Override
    public Integer call() throws IOException {
        Scene scene = levelOptions.open(level, spec.commandLine().getErr());
        VisibilityMatrix claimed = lowerFile == null ? null : Answers.read(lowerFile, scene);
        WitnessCheck check;
        try (Context context = run.context()) {
            check = WitnessCheck.of(scene, file, context);
        }

        PrintWriter out = spec.commandLine().getOut();
        check.print(out);
        if (2 * check.faults().size() > check.count()) {
            out.println(
                    scene.mesh().isPresent()
                            ? "Were they made for another mesh, other view cells or other --back-faces?"
                            : "Were they made for another build? 'pvsbench audit --witnesses' uses their coordinates alone.");
        }
        boolean isCovered = lowerFile == null || claimed == null || check.printCoverage(claimed, lowerFile, out);
        out.flush();
        return check.faults().isEmpty() && isCovered ? DONE : FAULT_FOUND;
    }
}
