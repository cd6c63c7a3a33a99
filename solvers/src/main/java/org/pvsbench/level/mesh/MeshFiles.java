package org.pvsbench.level.mesh;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Settings;
import org.pvsbench.io.BadInputException;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.Scene;
import org.pvsbench.scene.Triangles;
import org.pvsbench.scene.ViewCell;

/** Opens a mesh and its view cells. */
public final class MeshFiles {
    private static final Pattern ENDING = Pattern.compile("(?i)\\.((obj|ply)(\\.gz)?|gltf|glb)$");
    private static final int BUFFER_SIZE = 1 << 16;
    private static final int SIGNATURE_SIZE = 32;

    private MeshFiles() {}

    /** Whether the ending is that of a format that is read. */
    public static boolean isMeshName(String name) {
        return ENDING.matcher(name).find();
    }

    /** Whether the ending is that of any kind of mesh. {@link #open} says how to convert those that are not read. */
    public static boolean isMeantAsMesh(String name) {
        return isMeshName(name) || ForeignMeshes.isForeignName(name);
    }

    /** A mesh's name without its folders and ending. */
    public static String stemOf(String name) {
        return ENDING.matcher(name.replaceFirst(".*[/\\\\]", "")).replaceFirst("");
    }

    /** Where a mesh's view cells are looked for, unless the user names a file. */
    public static Path cellsBeside(Path mesh) {
        return mesh.resolveSibling(stemOf(mesh.toString()) + ".cells");
    }

    public static Scene open(Path file, MeshOptions options) throws IOException {
        String name = stemOf(file.toString());
        MeshBuilder builder = new MeshBuilder(file.toString(), new LeftOut(options.leaveOut()));
        String format = read(file, builder);
        Triangles triangles = builder.build();
        CellSource source = new CellSource(name, triangles, builder.warnings());
        List<ViewCell> cells = options.cells().isEmpty() ? source.besideOrChosen(file) : source.read(options.cells());
        return scene(name, format, builder, new Mesh(triangles, cells, options.backFaces()));
    }

    /** Takes the name of the built-in mesh with its settings, as in {@code town:seed=2}. */
    public static Scene openTown(String name, MeshOptions options) throws IOException {
        String place = "builtin:" + Town.NAME;
        Settings settings;
        try {
            settings = Settings.parse(Town.PARAMETERS, name.contains(":") ? name.substring(name.indexOf(':') + 1) : "");
        } catch (BadInputException e) {
            throw new BadInputException(place + ": " + e.getMessage(), e);
        }
        MeshBuilder builder = new MeshBuilder(place, new LeftOut(options.leaveOut()));
        List<ViewCell> own = Town.build(settings, builder);
        Triangles triangles = builder.build();
        List<ViewCell> cells = options.cells().isEmpty()
                ? own
                : new CellSource(Town.NAME, triangles, builder.warnings()).read(options.cells());
        return scene(name, "built in", builder, new Mesh(triangles, cells, options.backFaces()));
    }

    /** Returns the format's name. */
    private static String read(Path file, MeshBuilder builder) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new BadInputException(file + ": not a plain file");
        }
        try (InputStream in = unpacked(file)) {
            ForeignMeshes.refuse(file, signature(in));
            Matcher ending = ENDING.matcher(file.toString());
            String format = ending.find() ? ending.group(1).toLowerCase(Locale.ROOT) : "";
            if (format.startsWith("obj")) {
                ObjReader.read(file.toString(), in, builder);
                return "OBJ";
            } else if (format.startsWith("ply")) {
                PlyReader.read(file.toString(), in, builder);
                return "PLY";
            }
            GltfReader.read(file, builder);
            return "glTF";
        } catch (ZipException | EOFException e) {
            throw new BadInputException(file + ": cannot be unpacked, so it is damaged, cut short or not gzip", e);
        }
    }

    private static InputStream unpacked(Path file) throws IOException {
        InputStream raw = Files.newInputStream(file);
        try {
            boolean isPacked = file.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
            return new BufferedInputStream(isPacked ? new GZIPInputStream(raw, BUFFER_SIZE) : raw);
        } catch (IOException e) {
            raw.close();
            throw e;
        }
    }

    private static String signature(InputStream in) throws IOException {
        in.mark(SIGNATURE_SIZE);
        byte[] first = in.readNBytes(SIGNATURE_SIZE);
        in.reset();
        return new String(first, StandardCharsets.ISO_8859_1);
    }

    private static Scene scene(String name, String format, MeshBuilder builder, Mesh mesh) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("format", format);
        facts.put("back_faces", Parameter.format(mesh.backFaces()));
        if (!builder.materials().isEmpty()) {
            facts.put("materials", TextLines.withoutControls(String.join(", ", builder.materials())));
        }
        if (builder.leftOutCount() > 0) {
            facts.put("triangles_left_out", builder.leftOutCount());
        }
        return Scene.ofMesh(name, mesh, facts, builder.warnings());
    }
}
