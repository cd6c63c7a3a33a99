package org.pvsbench.level.mesh;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.Levels;
import org.pvsbench.level.ReadOptions;
import org.pvsbench.scene.BackFaces;
import org.pvsbench.scene.Scene;
import org.pvsbench.scene.Triangles;
import org.pvsbench.scene.UpAxis;
import org.pvsbench.testing.TestFiles;

class ObjReaderTest {
    private static final String CORNERS = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n";
    private static final String SQUARE = CORNERS + "f 1 2 3 4\n";
    private static final String PARTS =
            CORNERS + "o house\nusemtl Brick\nf 1 2 3\nusemtl Glass.001\nf 1 3 4\ng door\nusemtl wood\nf 2 3 4\n"
                    + "o empty\no house\nf 1 2 4\n";

    private final MeshFolder meshes;

    ObjReaderTest(@TempDir Path folder) {
        meshes = new MeshFolder(folder);
    }

    @Test
    void aConvexPolygonBecomesAFan() throws IOException {
        assertThat(MeshFolder.shapes(meshes.triangles("a.obj", SQUARE)))
                .containsExactly("0 0 0, 1 0 0, 1 1 0", "0 0 0, 1 1 0, 0 1 0");
    }

    @Test
    void everyWayOfWritingTheSameFacesGivesTheSameScene() throws IOException {
        String hash = meshes.open("a.obj", SQUARE).hash();
        for (String text : new String[] {
            "\uFEFF" + SQUARE.replace("\n", "\r\n"),
            SQUARE.replace("\n", "\r").strip(),
            "mtllib missing.mtl\n" + CORNERS + "vn 0 0 1\nvt 0 0\ns off\nl 1 2\n\tf -4/1/1 -3//1 -2/1 -1 # a square",
            "f 1 2 \\\n 3 4\n" + CORNERS,
            "vn 0 \\\n 0 1\nf 1/1/1 2\\\r\n\\\n3/1/1\\ \n4 \\\n\n" + CORNERS.replace("v 1 1 0", "v 1 1\\\n0"),
            "g left \\\n right\nmtllib C:\\models\\\n# made in C:\\2024\\\n" + SQUARE,
            CORNERS + "f 1 2 3" + " \\\n".repeat(50_000) + "4 \\",
            "v -0 +0. 0e3 1 0.5 0.5\nv 1.000000000000000000 0 0\nv .1E1 1 0\nv 0 1 0\nv 9 9 9\nf 1 2 3\nf 1 3 4\n"
        }) {
            assertThat(meshes.open("a.obj", text).hash()).as(text).isEqualTo(hash);
        }
        assertThat(meshes.open("A.OBJ.GZ", gzip(SQUARE), ReadOptions.DEFAULTS).hash())
                .isEqualTo(hash);
    }

    @Test
    void numbersHaveTheBitsThatJavaGivesThem() {
        Random random = new Random(1);
        for (int trial = 0; trial < 5000; trial++) {
            String text = String.format(
                    Locale.ROOT, "%." + random.nextInt(18) + "f", random.nextGaussian() * (1 << random.nextInt(20)));
            assertThat(DecimalText.parse(text.getBytes(UTF_8), 0, text.length()))
                    .isEqualTo(Double.parseDouble(text));
        }
    }

    @Test
    void theTrianglesOfAConcavePolygonCoverJustItsArea() throws IOException {
        Random random = new Random(2);
        for (int trial = 0; trial < 100; trial++) {
            int size = 4 + random.nextInt(30);
            double[] radii = random.doubles(size, 0.1, 1).toArray();
            double step = (trial % 2 == 0 ? 2 : -2) * Math.PI / size;
            StringBuilder text = new StringBuilder();
            StringBuilder face = new StringBuilder("f");
            double area = 0;
            for (int i = 0; i < size; i++) {
                text.append("v " + radii[i] * Math.cos(i * step) + " 3 " + radii[i] * Math.sin(i * step) + "\n");
                face.append(" " + (i + 1));
                area += radii[i] * radii[(i + 1) % size] * Math.abs(Math.sin(step)) / 2;
            }
            Scene scene = meshes.open("star.obj", text.append(face).toString());
            assertThat(scene.warnings()).isEmpty();
            assertThat(scene.targetCount()).isEqualTo(size - 2);
            assertThat(areaOf(scene)).isCloseTo(area, within(1e-9));
        }
    }

    @Test
    void aHoleThatIsJoinedToItsOutlineStaysOpen() throws IOException {
        Scene scene = meshes.open(
                "frame.obj",
                "v 0 0 0\nv 3 0 0\nv 3 3 0\nv 0 3 0\nv 1 1 0\nv 1 2 0\nv 2 2 0\nv 2 1 0\nf 1 2 3 4 1 5 6 7 8 5\n");
        assertThat(areaOf(scene)).isEqualTo(8);
        assertThat(scene.warnings()).isEmpty();
    }

    @Test
    void objectsAndGroupsAreKept() throws IOException {
        Triangles triangles = meshes.triangles("a.obj", PARTS);
        assertThat(triangles.objectNames()).containsExactly("house", "house/door");
        assertThat(IntStream.range(0, 4).map(triangles::objectOf)).containsExactly(0, 0, 1, 0);
    }

    @Test
    void whatIsLeftOutKeepsItsNumbersAndLosesItsArea() throws IOException {
        Triangles triangles = leavingOut("glass*, door").requireMesh().triangles();
        assertThat(IntStream.range(0, 4).mapToDouble(triangles::area)).containsExactly(0.5, 0.0, 0.0, 0.5);
        assertThatThrownBy(() -> leavingOut("glas")).hasMessageContainingAll("'glas'", "'Glass.001'");
        assertThatThrownBy(() -> leavingOut("house")).hasMessageContaining("every triangle is left out");
    }

    @Test
    void theHashCoversTrianglesObjectsCellsAndRules() throws IOException {
        ReadOptions otherCells = ReadOptions.DEFAULTS.with(
                ReadOptions.CELLS, TestFiles.smallCase("meshes/ties.cells").toString());
        ReadOptions culling = ReadOptions.DEFAULTS.with(ReadOptions.BACK_FACES, BackFaces.CULL);
        assertThat(Arrays.asList(
                        meshes.open("a.obj", SQUARE).hash(),
                        meshes.open("a.obj", SQUARE.replace("v 1 1 0", "v 1 1 0.001"))
                                .hash(),
                        meshes.open("a.obj", CORNERS + "f 1 2 3\no other\nf 1 3 4")
                                .hash(),
                        meshes.open("a.obj", SQUARE.getBytes(UTF_8), otherCells).hash(),
                        meshes.open("a.obj", SQUARE.getBytes(UTF_8), culling).hash()))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "f 1 2 9|line 5: a face names vertex 9, and the file has 4",
                "f 0 1 2|line 5: a face names vertex 0, but OBJ counts from 1",
                "f 1 2 -5|line 5: a face names vertex -5",
                "f 1 2 99999999999|line 5: '99999999999' is not the number of a vertex",
                "v 1 2|line 5: the line ends where a number should be",
                "v 1,5 2 3|write decimals with a point",
                "v nan 0 0|line 5: 'nan' is not a number",
                "v 1e999 0 0|line 5: a coordinate is Infinity",
                "V 1 2 3|line 5: 'V' is not a statement of OBJ",
                "surf 0 1 0 1 1 2 3 4|curved surfaces are not read",
                "p 1|has no triangles, only points or lines"
            })
    void aFaultIsNamedWithItsLine(String line, String message) {
        assertThatThrownBy(() -> meshes.open("a.obj", CORNERS + line))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("a.obj", message);
    }

    @Test
    void otherKindsOfFileAreRefusedByName() throws IOException {
        byte[] packed = gzip(SQUARE);
        assertThatThrownBy(
                        () -> meshes.open("a.obj.gz", Arrays.copyOf(packed, packed.length - 9), ReadOptions.DEFAULTS))
                .hasMessageContaining("cut short");
        assertThatThrownBy(() -> meshes.open("a.obj", SQUARE.getBytes(UTF_16), ReadOptions.DEFAULTS))
                .hasMessageContaining("save it as UTF-8");
        assertThatThrownBy(() -> meshes.open("a.fbx", "")).hasMessageContainingAll("is FBX", "assimp export");
        assertThatThrownBy(() -> meshes.open("a.obj", "version https://git-lfs.github.com/spec/v1"))
                .hasMessageContaining("git lfs pull");
    }

    @ParameterizedTest
    @CsvSource({"munich, 38938, 2367, Z", "classroom, 103832, 79, Y", "staircase, 262661, 774, Y"})
    void readsRealMeshes(String name, int count, int objects, UpAxis up) {
        Triangles triangles = Levels.open(
                        TestFiles.corpus("meshes/" + name + ".obj.gz").toString())
                .requireMesh()
                .triangles();
        assertThat(triangles.count()).isEqualTo(count);
        assertThat(triangles.objectNames()).hasSize(objects);
        assertThat(UpAxis.of(triangles)).isEqualTo(up);
    }

    private Scene leavingOut(String names) throws IOException {
        return meshes.open("a.obj", PARTS.getBytes(UTF_8), ReadOptions.DEFAULTS.with(ReadOptions.LEAVE_OUT, names));
    }

    private static double areaOf(Scene scene) {
        return IntStream.range(0, scene.targetCount())
                .mapToDouble(scene.requireMesh().triangles()::area)
                .sum();
    }

    private static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }
}
