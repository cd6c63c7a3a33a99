package org.pvsbench.harness.results.scene;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3dc;
import org.pvsbench.harness.results.json.Json;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.WholeFile;
import org.pvsbench.scene.Scene;

/** Writes and reads a scene. Every number survives, but not the stored PVS, the solids or the source file. */
public final class SceneJson {

    private SceneJson() {}

    public static void write(Scene scene, Path file) throws IOException {
        WholeFile.write(file, out -> write(scene, out));
    }

    /** Leaves the stream open. */
    public static void write(Scene scene, OutputStream out) throws IOException {
        write(scene, List.of(), out);
    }

    /** With a list of sample points for each cell. Leaves the stream open. */
    public static void write(Scene scene, List<List<Vector3dc>> samplePoints, OutputStream out) throws IOException {
        Json.MAPPER.writeValue(out, SceneDocument.of(scene, samplePoints));
    }

    public static Scene read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        }
    }

    /** Messages name the stream as {@code source}. */
    public static Scene read(InputStream in, String source) throws IOException {
        SceneDocument document = parse(in, source);
        if (document == null || !SceneDocument.FORMAT.equals(document.format())) {
            throw new BadInputException(source + ": not a pvsbench scene");
        }
        if (document.version() > SceneDocument.VERSION) {
            throw new BadInputException(source + ": a scene of version " + document.version()
                    + " needs a later pvsbench; this one reads up to " + SceneDocument.VERSION);
        }
        Scene scene;
        try {
            scene = document.toScene();
        } catch (RuntimeException e) {
            throw new BadInputException(source + ": a damaged scene: " + e.getMessage(), e);
        }
        if (!scene.hash().equals(document.hash())) {
            throw new BadInputException(source + ": a damaged scene: its portals no longer match its hash");
        }
        return scene;
    }

    private static SceneDocument parse(InputStream in, String source) throws IOException {
        try {
            return Json.MAPPER.readValue(in, SceneDocument.class);
        } catch (JsonProcessingException e) {
            String place =
                    e.getLocation() == null ? "" : " at byte " + e.getLocation().getByteOffset();
            throw new BadInputException(
                    source + ": not a whole pvsbench scene" + place + ": " + e.getOriginalMessage(), e);
        }
    }
}
