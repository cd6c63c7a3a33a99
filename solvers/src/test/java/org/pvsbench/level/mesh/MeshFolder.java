package org.pvsbench.level.mesh;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.pvsbench.level.Levels;
import org.pvsbench.level.ReadOptions;
import org.pvsbench.scene.Scene;
import org.pvsbench.scene.Triangles;

/** Writes meshes into a folder, each with one view cell, and opens them. */
record MeshFolder(Path folder) {
    Scene open(String name, String text) throws IOException {
        return open(name, text.getBytes(StandardCharsets.UTF_8), ReadOptions.DEFAULTS);
    }

    Scene open(String name, byte[] bytes, ReadOptions options) throws IOException {
        Files.writeString(folder.resolve(MeshFiles.stemOf(name) + ".cells"), "box 0 0 5 1 1 6\n");
        return Levels.open(Files.write(folder.resolve(name), bytes).toString(), options);
    }

    Triangles triangles(String name, String text) throws IOException {
        return open(name, text).requireMesh().triangles();
    }

    /** Each triangle as its corners, such as {@code 0 0 0, 1 0 0, 0 1 0}, rounded to whole numbers. */
    static List<String> shapes(Triangles triangles) {
        return IntStream.range(0, triangles.count())
                .mapToObj(triangle -> String.join(
                        ", ",
                        IntStream.range(0, 3)
                                .mapToObj(corner -> triangles.corner(triangle, corner, new Vector3d()))
                                .map(point ->
                                        Math.round(point.x) + " " + Math.round(point.y) + " " + Math.round(point.z))
                                .toList()))
                .toList();
    }
}
