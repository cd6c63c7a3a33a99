package org.pvsbench.export;

import java.io.IOException;
import java.nio.file.Path;
import org.pvsbench.io.WholeFile;
import org.pvsbench.level.export.BspWithPvs;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;

/** Writes a copy of a level's {@code .bsp} that holds another PVS, whole or not at all. */
public final class PvsWriter {
    private PvsWriter() {}

    public static void write(Scene scene, VisibilityMatrix matrix, Path file) throws IOException {
        byte[] bytes = BspWithPvs.bytesOf(scene, matrix);
        WholeFile.write(file, out -> out.write(bytes));
    }
}
