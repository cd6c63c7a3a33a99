package org.pvsbench.level;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.pvsbench.format.prt.PrtReader;
import org.pvsbench.input.BadInputException;
import org.pvsbench.scene.Scene;

/** Opens levels by the names that users give them. */
public final class Levels {
    private Levels() {}

    public static Scene open(String level) {
        return open(level, ReadOptions.DEFAULTS);
    }

    /** Throws {@link BadInputException} if the level cannot be read. */
    public static Scene open(String level, ReadOptions options) {
        try {
            Path file = Path.of(level);
            String name = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
            return Scene.ofPortals(
                    name, PrtReader.read(level, Files.readAllBytes(file)).graph());
        } catch (IOException e) {
            throw new BadInputException(level + ": cannot be read", e);
        }
    }

    /** The single levels that the arguments stand for, each fit for {@link #open}. */
    public static List<String> expand(List<String> arguments) {
        return List.copyOf(arguments);
    }
}
