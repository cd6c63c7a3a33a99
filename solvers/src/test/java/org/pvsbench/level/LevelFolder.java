package org.pvsbench.level;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.Bytes;

/** Puts files in a test's folder, and says in short what came of opening them. */
public record LevelFolder(Path path) {
    String write(String name, byte[] content) throws IOException {
        Path file = path.resolve(name);
        Files.createDirectories(file.resolveSibling(""));
        return Files.write(file, content).toString();
    }

    String write(String name, String text) throws IOException {
        return write(name, new Bytes().text(text, text.length()).toArray());
    }

    static byte[] pak(Map<String, byte[]> files) {
        Bytes body = new Bytes();
        Bytes directory = new Bytes();
        new TreeMap<>(files).forEach((name, content) -> {
            directory.text(name, 56).ints(12 + body.size(), content.length);
            body.bytes(content);
        });
        return new Bytes()
                .text("PACK", 4)
                .ints(12 + body.size(), directory.size())
                .bytes(body.toArray())
                .bytes(directory.toArray())
                .toArray();
    }

    public static byte[] pk3(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : new TreeMap<>(files).entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setTime(1L << 40);
                zip.putNextEntry(entry);
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    /** The area of the portals between each two cells, under a key such as {@code 1-3}. */
    static Map<String, Double> openings(Scene scene) {
        Map<String, Double> areas = new TreeMap<>();
        for (Portal portal : scene.graph().portals()) {
            String cells = Math.min(portal.back(), portal.front()) + "-" + Math.max(portal.back(), portal.front());
            areas.merge(cells, portal.winding().area(), Double::sum);
        }
        return areas;
    }

    static List<String> storedRows(Scene scene) {
        VisibilityMatrix pvs = scene.storedPvs().orElseThrow();
        return IntStream.range(0, pvs.cellCount())
                .mapToObj(viewer -> IntStream.range(0, pvs.cellCount())
                        .mapToObj(target -> pvs.sees(viewer, target) ? "1" : "0")
                        .collect(Collectors.joining()))
                .toList();
    }
}
