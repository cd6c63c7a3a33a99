package org.pvsbench.harness.run.external;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3dc;
import org.pvsbench.generator.Need;
import org.pvsbench.generator.Result;
import org.pvsbench.harness.results.scene.MeshArchive;
import org.pvsbench.harness.results.scene.SceneJson;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.WholeFile;
import org.pvsbench.level.Answers;
import org.pvsbench.level.Levels;
import org.pvsbench.level.export.PrtWriter;
import org.pvsbench.level.export.VisInput;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.sampling.SamplePoints;
import org.pvsbench.scene.Scene;

/** The files that one run of a program reads and writes, each named by a placeholder, in a folder of their own. */
final class Exchange {
    private static final String BSP = "bsp";

    private static final String SCENE = "scene";
    private static final String MESH = "mesh";
    private static final String QUAKE_BSP = "quake_bsp";
    private static final String QUAKE3_BSP = "quake3_bsp";
    private static final String PRT = "prt";
    private static final String OUTPUT = "output";
    private static final String REPORT = "report";
    private static final List<String> LEVELS = List.of(BSP, QUAKE_BSP, QUAKE3_BSP);
    /** A level is handed over with this date, so that its old PVS is never taken for the program's answer. */
    private static final FileTime UNTOUCHED = FileTime.fromMillis(1_000_000_000_000L);

    static final List<String> PLACEHOLDERS = List.of(SCENE, MESH, BSP, QUAKE_BSP, QUAKE3_BSP, PRT, OUTPUT, REPORT);

    private final Scene scene;
    private final List<String> used;
    private final Path folder;
    private final Path bsp;

    Exchange(Scene scene, Template command, Path folder) {
        this.scene = scene;
        this.used = command.placeholders();
        this.folder = folder;
        // The Quake 3 tools expect a level to lie in a folder of this name.
        this.bsp = folder.resolve("maps").resolve("level.bsp");
    }

    static void check(Template command) {
        long levels = command.placeholders().stream().filter(LEVELS::contains).count();
        if (levels > 1 || (levels == 0 && !command.placeholders().contains(OUTPUT))) {
            throw new BadInputException("external: the command must say where the answer goes: {output} for a matrix,"
                    + " or one of {bsp}, {quake_bsp} and {quake3_bsp} for a level that the program changes in place");
        }
    }

    /** What a scene must have for the command's files to be written. */
    static Set<Need> needsOf(Template command) {
        return command.placeholders().stream()
                .flatMap(name -> switch (name) {
                    case BSP -> Stream.of(Need.SOURCE_FILE);
                    case SCENE, PRT, QUAKE_BSP, QUAKE3_BSP -> Stream.of(Need.PORTALS);
                    case MESH -> Stream.of(Need.TRIANGLES);
                    default -> Stream.empty();
                })
                .collect(Collectors.toCollection(() -> EnumSet.noneOf(Need.class)));
    }

    /** Writes the files that the command asks for, and returns the path of each placeholder. */
    Map<String, String> handOver(long seed) throws IOException {
        if (used.contains(SCENE)) {
            WholeFile.write(fileOf(SCENE), out -> SceneJson.write(scene, samplePoints(seed), out));
        }
        if (used.contains(MESH)) {
            MeshArchive.write(scene, MeshArchive.Packing.QUICK, fileOf(MESH));
        }
        if (used.contains(QUAKE_BSP) || used.contains(QUAKE3_BSP)) {
            VisInput.write(scene, bsp, used.contains(QUAKE_BSP) ? VisInput.Tool.ERICW : VisInput.Tool.Q3MAP2);
        } else if (used.contains(BSP) || used.contains(PRT)) {
            writePortals();
        }
        if (used.contains(BSP)) {
            WholeFile.write(
                    bsp, out -> out.write(scene.sourceFile().orElseThrow().read()));
        }
        if (Files.exists(bsp)) {
            Files.setLastModifiedTime(bsp, UNTOUCHED);
        }
        Map<String, String> paths = new HashMap<>();
        PLACEHOLDERS.forEach(name -> paths.put(name, fileOf(name).toString()));
        return paths;
    }

    Result takeBack(String lastWords) throws IOException {
        Path answer = used.contains(OUTPUT) ? fileOf(OUTPUT) : bsp;
        if (!Files.isRegularFile(answer) || Files.getLastModifiedTime(answer).equals(UNTOUCHED)) {
            throw new BadInputException("the program wrote no answer" + lastWords);
        }
        try {
            Result result = Result.of(used.contains(OUTPUT) ? Answers.readByContent(answer, scene) : readLevel());
            return Files.exists(fileOf(REPORT))
                    ? SelfReport.read(fileOf(REPORT)).addedTo(result)
                    : result;
        } catch (BadInputException e) {
            // The folder is about to vanish, and its name would make each run's reason differ.
            throw new BadInputException(
                    String.valueOf(e.getMessage()).replace(answer.toString(), "the program's answer"), e);
        }
    }

    private VisibilityMatrix readLevel() throws IOException {
        if (!used.contains(BSP)) {
            return VisInput.readAnswer(bsp, scene.cellCount());
        }
        // Some compilers delete the portals when they are done, and these are what numbers the cells.
        writePortals();
        return Levels.open(bsp.toString()).storedPvs().orElseThrow(() -> new BadInputException(bsp + ": holds no PVS"));
    }

    private void writePortals() throws IOException {
        PrtWriter.write(scene, PrtWriter.gameOf(scene), fileOf(PRT));
    }

    private List<List<Vector3dc>> samplePoints(long seed) {
        return scene.geometry()
                .map(geometry -> SamplePoints.perCell(geometry, SamplePoints.POINTS.defaultValue(), seed))
                .map(points -> IntStream.range(0, scene.cellCount())
                        .mapToObj(points::of)
                        .toList())
                .orElse(List.of());
    }

    private Path fileOf(String placeholder) {
        return switch (placeholder) {
            case SCENE -> folder.resolve("scene.json");
            case MESH -> folder.resolve("mesh.npz");
            case OUTPUT -> folder.resolve("output.pvs");
            case REPORT -> folder.resolve("report.json");
            case PRT -> VisInput.portalFileBeside(bsp);
            default -> bsp;
        };
    }
}
