package org.pvsbench.level.map;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.pvsbench.compile.Blueprint;
import org.pvsbench.compile.BspCompiler;
import org.pvsbench.compile.CompileOptions;
import org.pvsbench.compile.LeakException;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.SizeLimits;
import org.pvsbench.scene.Scene;

/** Compiles {@code .map} files. */
public final class MapFiles {
    private MapFiles() {}

    /**
     * If the level leaks, the way out is written as a {@link LeakTrail}, and the {@link BadInputException} says where.
     */
    public static Scene compile(Path file, CompileOptions options, Optional<Boolean> liquidsBlock) throws IOException {
        Blueprint blueprint = read(file, liquidsBlock);
        try {
            return BspCompiler.compile(blueprint, options);
        } catch (LeakException leak) {
            Path written = LeakTrail.write(file.resolveSibling(blueprint.name() + ".pts"), leak.path());
            throw new BadInputException(file + ": " + leak.getMessage() + "; its path is in " + written, leak);
        }
    }

    public static Blueprint read(Path file, Optional<Boolean> liquidsBlock) throws IOException {
        SizeLimits.checkFileSize(file.toString(), Files.size(file));
        return MapReader.read(Blueprint.nameOf(file), file.toString(), Files.readAllBytes(file), liquidsBlock);
    }
}
