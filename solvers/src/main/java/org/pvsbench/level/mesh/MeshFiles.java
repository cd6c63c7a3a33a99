package org.pvsbench.level.mesh;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.pvsbench.io.BadInputException;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.Scene;
import org.pvsbench.scene.Triangles;
import org.pvsbench.scene.UpAxis;
import org.pvsbench.scene.ViewCell;

/** Opens a mesh and its view cells. */
public final class MeshFiles {
    private MeshFiles() {}

    public static boolean isMeshName(String name) {
        return name.toLowerCase(Locale.ROOT).matches(".*\\.obj(\\.gz)?");
    }

    public static Scene open(Path file, MeshOptions options) throws IOException {
        String name = String.valueOf(file.getFileName()).replaceFirst("(?i)\\.obj(\\.gz)?$", "");
        MeshBuilder builder = new MeshBuilder(file.toString(), new LeftOut(options.leaveOut()));
        try (InputStream raw = Files.newInputStream(file);
                InputStream in = file.toString().endsWith(".gz") ? new GZIPInputStream(raw, 1 << 16) : raw) {
            ObjReader.read(file.toString(), in, builder);
        } catch (ZipException | EOFException e) {
            throw new BadInputException(file + ": is damaged or cut short: " + e.getMessage(), e);
        }
        Triangles triangles = builder.build();
        Path cellsFile = options.cells().isEmpty() ? file.resolveSibling(name + ".cells") : Path.of(options.cells());
        List<ViewCell> cells;
        try (InputStream in = Files.newInputStream(cellsFile)) {
            cells = CellsFile.read(
                    cellsFile.toString(), in, () -> UpAxis.of(triangles).direction());
        }
        return Scene.ofMesh(name, new Mesh(triangles, cells, options.backFaces()), Map.of(), builder.warnings());
    }
}
