package org.pvsbench.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.geometry.Winding;
import org.pvsbench.level.Levels;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.Bytes;
import org.pvsbench.testing.Gallery;
import org.pvsbench.testing.TestFiles;

class ExportCommandTest {
    private static final String LEVEL = "builtin:rooms:cells=60";

    @TempDir
    Path folder;

    @Test
    void theJsonsSamplePointsLieInsideItsHalfSpaces() throws IOException {
        JsonNode scene = new ObjectMapper()
                .readTree(export(LEVEL, "scene.json", "--points", "3").toFile());
        assertThat(scene.get("sample_points")).hasSize(scene.get("cell_count").asInt());
        for (int cell = 0; cell < scene.get("cell_count").asInt(); cell++) {
            assertThat(scene.get("sample_points").get(cell)).hasSize(3);
            for (JsonNode point : scene.get("sample_points").get(cell)) {
                assertThat(scene.at("/geometry/cells/" + cell + "/half_spaces"))
                        .isNotEmpty()
                        .allMatch(side ->
                                vector(side).dot(vector(point)) > side.get(3).asDouble());
            }
        }
    }

    @Test
    void theObjHoldsEachWallOrFaceOnce() throws IOException {
        Geometry geometry = Levels.open(LEVEL).requireGeometry();
        double wallArea = geometry.cells().stream()
                .flatMap(cell -> cell.walls().stream())
                .mapToDouble(Winding::area)
                .sum();
        double faceArea = geometry.faces().stream()
                .flatMap(face -> face.polygons().stream())
                .mapToDouble(Winding::area)
                .sum();
        Path walls = export(LEVEL, "walls.obj");
        assertThat(areaOf(walls)).isCloseTo(wallArea, within(0.01));
        assertThat(Files.readAllLines(walls)).contains("g cell_0", "g cell_1");
        assertThat(areaOf(export(LEVEL, "faces.OBJ", "--surfaces", "faces"))).isCloseTo(faceArea, within(0.01));
    }

    @ParameterizedTest
    @ValueSource(strings = {"quake", "quake3"})
    void theMinimalPairIsTheSameLevel(String game) {
        Scene scene = Levels.open(LEVEL);
        export(LEVEL, "pair.bsp", "--game", game);
        Scene pair = Levels.open(export(LEVEL, "pair.bsp", "--game", game).toString());
        assertThat(pair.graph().portals()).hasSameSizeAs(scene.graph().portals());
        for (int cell = 0; cell < scene.cellCount(); cell++) {
            assertThat(pair.requireGeometry()
                            .cells()
                            .get(cell)
                            .bounds()
                            .center()
                            .distance(scene.requireGeometry()
                                    .cells()
                                    .get(cell)
                                    .bounds()
                                    .center()))
                    .isLessThan(0.1);
        }
    }

    @Test
    void nobodysLevelOrPortalFileIsReplacedUnasked() throws IOException {
        Path portals = Files.copy(TestFiles.smallCase("zigzag.prt"), folder.resolve("mine.prt"));
        byte[] work = Gallery.bsp("BSP29", List.of()).with("faces", new Bytes()).bytes();
        Path level = Files.write(folder.resolve("other.bsp"), work);
        for (Path target : List.of(portals, folder.resolve("mine.bsp"), level)) {
            CommandRun run = CommandRun.of("export", portals, "-o", target);
            assertThat(run.status()).isEqualTo(Subcommand.BAD_INPUT);
            assertThat(run.err()).contains("--force");
        }
        assertThat(portals).hasSameBinaryContentAs(TestFiles.smallCase("zigzag.prt"));
        assertThat(level).hasBinaryContent(work);
        assertThat(export(portals, "other.bsp", "--force")).binaryContent().startsWith('B', 'S', 'P', '2');
    }

    @Test
    void norIsThePortalFileOfAnotherLevelOrOfOneNamedByItsFolder() throws IOException {
        Files.write(
                folder.resolve("gallery.bsp"),
                Gallery.bsp("BSP29", Gallery.CLEAR_WATER).bytes());
        Path portals = Files.writeString(folder.resolve("gallery.prt"), Gallery.PRT2);

        assertThat(CommandRun.of("export", LEVEL, "-o", portals).err()).contains("--force");
        assertThat(CommandRun.of("export", folder, "-o", portals).err()).contains("--force");
        assertThat(portals).hasContent(Gallery.PRT2);
    }

    @Test
    void saysWhatCannotBeWritten() {
        assertThat(CommandRun.of("export", LEVEL, "-o", folder.resolve("scene.stl"))
                        .err())
                .contains(".prt, .obj, .json or .bsp");
        assertThat(CommandRun.of("export", TestFiles.smallCase("zigzag.prt"), "-o", folder.resolve("a.obj"))
                        .err())
                .contains("portals only");
        assertThat(folder).isEmptyDirectory();
    }

    private Path export(Object level, String name, String... options) {
        Path file = folder.resolve(name);
        CommandRun run = CommandRun.of(Stream.concat(Stream.of("export", level, "-o", file), Stream.of(options))
                .toArray());
        assertThat(run.status()).as(run.err()).isZero();
        return file;
    }

    private static Vector3d vector(JsonNode numbers) {
        return new Vector3d(
                numbers.get(0).asDouble(),
                numbers.get(1).asDouble(),
                numbers.get(2).asDouble());
    }

    private static double areaOf(Path obj) throws IOException {
        List<Vector3d> vertices = new ArrayList<>();
        double area = 0;
        for (String line : Files.readAllLines(obj)) {
            Stream<String> fields = Stream.of(line.split(" ")).skip(1);
            if (line.startsWith("v ")) {
                vertices.add(
                        new Vector3d(fields.mapToDouble(Double::parseDouble).toArray()));
            } else if (line.startsWith("f ")) {
                area += Winding.of(fields.map(number -> vertices.get(Integer.parseInt(number) - 1))
                                .toList())
                        .area();
            }
        }
        return area;
    }
}
