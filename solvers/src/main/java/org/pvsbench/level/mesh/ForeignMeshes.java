package org.pvsbench.level.mesh;

import static java.util.Map.entry;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.pvsbench.io.BadInputException;

/** Names the kinds of mesh that are not read, and says how to convert each. */
final class ForeignMeshes {
    private static final String BY_ASSIMP = "convert it with 'assimp export IN OUT.obj', or export it from Blender";
    private static final String BY_BLENDER = "open it in Blender, and export it as glTF or OBJ";
    private static final String BY_ITS_PROGRAM = "export it as glTF or OBJ from the program that made it";

    private record Kind(String name, String remedy) {}

    private static final Kind FBX = new Kind("FBX", BY_ASSIMP);
    private static final Kind BLEND = new Kind("a Blender file", BY_BLENDER);
    private static final Kind USD = new Kind("USD", BY_BLENDER);
    private static final Kind DRACO = new Kind("Draco", "unpack it with 'draco_decoder -i IN -o OUT.obj'");

    private static final Map<String, Kind> BY_ENDING = Map.ofEntries(
            entry("fbx", FBX),
            entry("blend", BLEND),
            entry("drc", DRACO),
            entry("usd", USD),
            entry("usda", USD),
            entry("usdc", USD),
            entry("usdz", USD),
            entry("abc", new Kind("Alembic", BY_BLENDER)),
            entry("dae", new Kind("COLLADA", BY_ASSIMP)),
            entry("stl", new Kind("STL", BY_ASSIMP)),
            entry("off", new Kind("OFF", BY_ASSIMP)),
            entry("3ds", new Kind("3DS", BY_ASSIMP)),
            entry("3mf", new Kind("3MF", BY_ASSIMP)),
            entry("x3d", new Kind("X3D", BY_ASSIMP)),
            entry("ifc", new Kind("IFC", BY_ASSIMP)),
            entry("lwo", new Kind("a LightWave object", BY_ASSIMP)),
            entry("pbrt", new Kind("a pbrt scene", BY_ITS_PROGRAM)),
            entry("max", new Kind("a 3ds Max file", BY_ITS_PROGRAM)),
            entry("c4d", new Kind("a Cinema 4D file", BY_ITS_PROGRAM)),
            entry("skp", new Kind("a SketchUp file", BY_ITS_PROGRAM)));

    private static final Map<String, Kind> BY_FIRST_BYTES = Map.of(
            "Kaydara FBX", FBX,
            "; FBX", FBX,
            "BLENDER", BLEND,
            "DRACO", DRACO,
            "PXR-USDC", USD,
            "PK\3\4", new Kind("a zip archive", "unpack it first"),
            "version https://git-lfs", new Kind("a Git LFS pointer", "get the mesh itself with 'git lfs pull'"));

    private ForeignMeshes() {}

    static boolean isForeignName(String name) {
        return BY_ENDING.containsKey(endingOf(name));
    }

    /** Throws if the file's ending or first bytes, given in Latin-1, are those of a kind that is not read. */
    static void refuse(Path file, String firstBytes) {
        Optional<Kind> kind = BY_FIRST_BYTES.entrySet().stream()
                .filter(known -> firstBytes.startsWith(known.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .or(() -> Optional.ofNullable(BY_ENDING.get(endingOf(file.toString()))));
        if (kind.isPresent()) {
            throw refusal(file, kind.get());
        }
    }

    static BadInputException refusal(Path file, String kind) {
        return refusal(file, new Kind(kind, BY_ASSIMP));
    }

    static BadInputException refusalOfExtension(Path file, String extension) {
        String packer = extension.contains("draco") ? "Draco" : extension.contains("meshopt") ? "meshopt" : "";
        return refusal(
                file,
                packer.isEmpty()
                        ? new Kind(
                                "glTF that needs " + TextLines.printable(extension), BY_ITS_PROGRAM + ", without that")
                        : new Kind(
                                "glTF packed with " + packer + " (" + TextLines.printable(extension) + ")",
                                "unpack it with 'gltf-transform copy IN OUT.glb', or export it without compression"));
    }

    private static BadInputException refusal(Path file, Kind kind) {
        return new BadInputException(file + ": is " + kind.name() + ", which is not read; " + kind.remedy());
    }

    private static String endingOf(String name) {
        int dot = name.lastIndexOf('.');
        return dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    }
}
