package org.pvsbench.compile;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.pvsbench.csg.CsgReader;
import org.pvsbench.csg.CsgScene;
import org.pvsbench.io.SizeLimits;
import org.pvsbench.scene.Scene;

/** Compiles CSG scene files. */
public final class CsgFiles {
    private CsgFiles() {}

    public static Scene compile(Path file, CompileOptions options) throws IOException {
        SizeLimits.checkFileSize(file.toString(), Files.size(file));
        CsgScene scene = CsgReader.read(file.toString(), new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
        return BspCompiler.compile(Blueprint.nameOf(file), scene, options);
    }
}
