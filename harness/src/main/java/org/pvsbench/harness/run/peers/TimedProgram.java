package org.pvsbench.harness.run.peers;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.pvsbench.level.export.VisInput;
import org.pvsbench.matrix.MatrixFiles;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;

/** A program that solves a level on one thread, in a folder of its own. */
public interface TimedProgram {
    String name();

    /** Writes what the program reads, outside the clock, and returns its command line. */
    List<String> prepare(String level, Scene scene, Path folder) throws IOException;

    VisibilityMatrix readAnswer(Scene scene, Path folder) throws IOException;

    /** A vis compiler, which is handed the scene's portals in a level that holds nothing else. */
    record Compiler(VisInput.Tool tool, Path program) implements TimedProgram {
        private static final String LEVEL_FILE = "level.bsp";

        @Override
        public String name() {
            return tool == VisInput.Tool.ERICW ? "ericw-tools" : "q3map2";
        }

        @Override
        public List<String> prepare(String level, Scene scene, Path folder) throws IOException {
            Path bsp = folder.resolve(LEVEL_FILE);
            VisInput.write(scene, bsp, tool);
            String mode = tool == VisInput.Tool.ERICW ? "-nostate" : "-vis";
            return List.of(program.toAbsolutePath().toString(), "-threads", "1", mode, bsp.toString());
        }

        @Override
        public VisibilityMatrix readAnswer(Scene scene, Path folder) throws IOException {
            return VisInput.readAnswer(folder.resolve(LEVEL_FILE), scene.cellCount());
        }
    }

    /** {@code pvsbench solve} in a new JVM, which reads the whole of the original level. */
    record Solver(String name, List<String> launcher) implements TimedProgram {
        private static final String ANSWER_FILE = "answer.pvs";

        @Override
        public List<String> prepare(String level, Scene scene, Path folder) {
            List<String> command = new ArrayList<>(launcher);
            command.addAll(List.of(
                    "solve",
                    "--threads",
                    "1",
                    "-g",
                    name,
                    "-o",
                    folder.resolve(ANSWER_FILE).toString(),
                    "--",
                    level));
            return command;
        }

        @Override
        public VisibilityMatrix readAnswer(Scene scene, Path folder) throws IOException {
            return MatrixFiles.read(folder.resolve(ANSWER_FILE), scene.shape());
        }
    }
}
