package org.pvsbench.harness.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.pvsbench.io.Appraisal;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.Outputs;
import org.pvsbench.level.Answers;
import org.pvsbench.matrix.MatrixFiles;
import org.pvsbench.matrix.MatrixFormat;
import org.pvsbench.matrix.VisibilityMatrix;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "convert",
        description = "Copy a matrix from one file format to another: .pvs, .pvsz or .txt.",
        sortOptions = false)
public final class ConvertCommand implements Subcommand {
    @Spec
    private CommandSpec command;

    @Parameters(index = "0", paramLabel = "IN", description = "The matrix to read.")
    private Path input;

    @Parameters(index = "1", paramLabel = "OUT", description = "The file to write; its ending chooses the format.")
    private Path output;

    @Option(
            names = "--level",
            paramLabel = "LEVEL",
            description = "The level or mesh that the matrix belongs to. It tells how many targets there are, which"
                    + " .txt and .pvs do not.")
    private @Nullable String level;

    @Option(names = "--force", description = "Replace a file that pvsbench did not write, or that was changed since.")
    private boolean force;

    @Mixin
    private LevelOptions levelOptions;

    @Override
    public Integer call() throws IOException {
        boolean statesShape = formatOf(input) == MatrixFormat.COMPACT;
        boolean needsShape = formatOf(output) != MatrixFormat.TEXT;
        try (Outputs outputs = new Outputs(force, "--force")) {
            outputs.protect(input, "the matrix to convert");
            if (level != null) {
                levelOptions.protect(level, outputs);
            }
            outputs.claim(output, earlier -> Appraisal.MAY_COME_OUT_SAME);
            VisibilityMatrix matrix = read();
            MatrixFiles.checkRoom(matrix.shape(), output).ifPresent(this::warn);
            MatrixFiles.write(matrix, output);
            if (level == null && !statesShape && needsShape && !matrix.isSquare()) {
                warn(input + " does not state how many targets there are, so " + ScoreTable.count(matrix.targetCount())
                        + " were assumed; give --level for the true number");
            }
            command.commandLine().getOut().println(output + ": " + sizeOf(matrix));
        }
        return DONE;
    }

    /** Such as "81 cells, 1,988 visible pairs". */
    static String sizeOf(VisibilityMatrix matrix) {
        String shape = matrix.isSquare()
                ? ScoreTable.count(matrix.viewerCount()) + " cells, "
                : ScoreTable.count(matrix.viewerCount()) + " viewers, " + ScoreTable.count(matrix.targetCount())
                        + " targets, ";
        return shape + ScoreTable.count(matrix.pairCount()) + " visible pairs";
    }

    private VisibilityMatrix read() throws IOException {
        return level == null
                ? MatrixFiles.read(input)
                : Answers.read(
                        input, levelOptions.open(level, command.commandLine().getErr()));
    }

    private void warn(String warning) {
        command.commandLine().getErr().println("pvsbench: warning: " + warning);
    }

    private static MatrixFormat formatOf(Path file) {
        return MatrixFormat.of(file)
                .orElseThrow(() -> new BadInputException(file + ": a matrix file must end in .pvs, .pvsz or .txt"));
    }
}
