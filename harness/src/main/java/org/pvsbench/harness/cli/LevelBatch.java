package org.pvsbench.harness.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.pvsbench.harness.results.Layout;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.Levels;
import org.pvsbench.scene.Scene;

/** The levels of a command that writes something for each, to a path in which {@code {level}} stands for its name. */
final class LevelBatch {
    static final String NAME = "{level}";

    /** What the command does with one level. */
    @FunctionalInterface
    interface Work {
        void on(String level, Scene scene, Path output) throws IOException;
    }

    private final List<String> levels;
    private final Set<String> namesTaken = new HashSet<>();

    LevelBatch(List<String> arguments) {
        levels = Levels.expand(arguments);
    }

    boolean needsNameIn(Path output) {
        return levels.size() > 1 && !output.toString().contains(NAME);
    }

    /** Returns the exit status. One bad level among several is reported, and does not stop the others. */
    int forEach(Path output, LevelOptions options, PrintWriter err, Work work) throws IOException {
        int status = Subcommand.DONE;
        for (String level : levels) {
            try {
                Scene scene = options.open(level, err);
                work.on(level, scene, Path.of(output.toString().replace(NAME, nameOf(scene))));
            } catch (BadInputException fault) {
                if (levels.size() == 1) {
                    throw fault;
                }
                err.println("pvsbench: " + fault.getMessage());
                err.flush();
                status = Subcommand.BAD_INPUT;
            }
        }
        return status;
    }

    /** Levels of one name from different folders or archives are told apart by their hashes. */
    private String nameOf(Scene scene) {
        String name = Layout.fileNamePart(scene.name());
        return !name.isEmpty() && namesTaken.add(name) ? name : Layout.id(scene.name(), scene.hash());
    }
}
