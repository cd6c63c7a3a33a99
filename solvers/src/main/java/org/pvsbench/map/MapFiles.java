package org.pvsbench.map;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.joml.Vector3dc;
import org.pvsbench.compile.Blueprint;
import org.pvsbench.compile.BspCompiler;
import org.pvsbench.compile.CompileOptions;
import org.pvsbench.compile.LeakException;
import org.pvsbench.format.Limits;
import org.pvsbench.input.BadInputException;
import org.pvsbench.input.WholeFile;
import org.pvsbench.scene.Scene;

/** Compiles {@code .map} files. */
public final class MapFiles {
    private MapFiles() {}

    /**
     * If the level leaks, the way out is written as {@code NAME.pts} beside the file, where level editors look for it,
     * and the {@link BadInputException} says so.
     */
    public static Scene compile(Path file, CompileOptions options, Optional<Boolean> liquidsBlock) throws IOException {
        Blueprint blueprint = read(file, liquidsBlock);
        try {
            return BspCompiler.compile(blueprint, options);
        } catch (LeakException leak) {
            Path written = writeTrail(file.resolveSibling(blueprint.name() + ".pts"), leak.path());
            throw new BadInputException(file + ": " + leak.getMessage() + "; its path is in " + written, leak);
        }
    }

    public static Blueprint read(Path file, Optional<Boolean> liquidsBlock) throws IOException {
        Limits.checkFileSize(file.toString(), Files.size(file));
        return MapReader.read(Blueprint.nameOf(file), file.toString(), Files.readAllBytes(file), liquidsBlock);
    }

    private static Path writeTrail(Path file, List<Vector3dc> path) throws IOException {
        String text = path.stream()
                .map(point -> String.format(Locale.ROOT, "%.4f %.4f %.4f\n", point.x(), point.y(), point.z()))
                .collect(Collectors.joining());
        try {
            WholeFile.writeText(file, text);
            return file;
        } catch (IOException readOnlyFolder) {
            Path elsewhere = Files.createTempDirectory("pvsbench").resolve(file.getFileName());
            WholeFile.writeText(elsewhere, text);
            return elsewhere;
        }
    }
}
