package org.pvsbench.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.bsp.BspFile;
import org.pvsbench.level.bsp.Lump;
import org.pvsbench.level.export.VisInput;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.Bytes;
import org.pvsbench.testing.Gallery;
import org.pvsbench.testing.Horseshoe;
import org.pvsbench.testing.TinyBsp;

class DamagedFileTest {
    private final LevelFolder folder;

    DamagedFileTest(@TempDir Path path) {
        folder = new LevelFolder(path);
    }

    private void assertRefused(String name, byte[] content, String... words) throws IOException {
        String file = folder.write(name, content);
        assertThatThrownBy(() -> Levels.open(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(file)
                .hasMessageContainingAll(words);
    }

    private static byte[] withInt(byte[] bytes, int position, int value) {
        return ByteBuffer.wrap(bytes)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(position, value)
                .array();
    }

    private static byte[] galleryWith(String format, Lump lump, int position, int value) {
        byte[] bytes = Gallery.bsp(format, Gallery.CLEAR_WATER).bytes();
        return withInt(bytes, new BspFile("", bytes).extent(lump).offset() + position, value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            BSP2   | NODES      | 52 | 0          | record 1 of the nodes    | the tree has a cycle
            BSP2   | NODES      | 4  | 5000       | record 0 of the nodes    | record 5000 of the nodes
            BSP2   | NODES      | 4  | -2         | record 1 of the leaves   | two parents
            BSP2   | NODES      | 8  | -1         | record 1 of the leaves   | the tree does not reach it
            IBSP46 | NODES      | 8  | -2         | of the leaves            | the tree does not reach it
            IBSP46 | NODES      | 12 | 9000       | record 0 of the nodes    | its box, at which the level ends, is empty
            BSP29  | PLANES     | 20 | 0x7fc00000 | record 1 of the planes   | (NaN, 0.0, 1.0)
            IBSP46 | PLANES     | 28 | 0x7f800000 | record 1 of the planes   | the distance Infinity
            BSP29  | VERTICES   | 0  | 0x7fc00000 | record 0 of the vertices | is not a point
            BSP29  | MODELS     | 52 | 0x7fffffff | record 0 of the models   | 2147483647 records
            BSP29  | MODELS     | 52 | 5          | record 6 of the leaves   | only 5 leaves
            BSP29  | LEAVES     | 28 | 77         | record 1 of the leaves   | contents are 77
            BSP29  | LEAVES     | 32 | 9000       | record 1 of the leaves   | start at byte 9000
            BSP29  | FACE_EDGES | 0  | -2147483648| of the face edges        | of the edges
            IBSP38 | VISIBILITY | 0  | 0x7fffffff | the visibility lump      | clusters do not fit
            IBSP38 | VISIBILITY | 4  | 8          | the visibility lump      | the row of cluster 0
            IBSP46 | VISIBILITY | 4  | 0x7fffffff | the visibility lump      | clusters do not fit
            IBSP46 | VISIBILITY | 0  | 3          | of the leaves            | its cluster is 3
            IBSP46 | INDICES    | 0  | 4          | record 0 of the faces    | vertex 4 of the surface's 4
            IBSP46 | FACES      | 200| 0x40000001 | record 1 of the faces    | a patch of 1073741825 by 3
            """)
    void aLieIsNamedWithItsPlaceAndCause(String format, Lump lump, int position, int value, String place, String cause)
            throws IOException {
        assertRefused("bad.bsp", galleryWith(format, lump, position, value), place, "(byte ", cause);
    }

    @Test
    void aLevelWithNoFacesToMeasureItByNeedsItsBox() throws IOException {
        Path faceless = folder.path().resolve("faceless.bsp");
        VisInput.write(Horseshoe.scene(), faceless, VisInput.Tool.ERICW);
        byte[] bytes = Files.readAllBytes(faceless);
        int leastXOfRoot = new BspFile("", bytes).extent(Lump.NODES).offset() + 12;
        assertRefused("bad.bsp", withInt(bytes, leastXOfRoot, Float.floatToIntBits(9000)), "its box", "is empty");
    }

    @Test
    void aLumpThatIsTooLongOrUnevenIsRefused() throws IOException {
        assertRefused(
                "bad.bsp",
                withInt(Gallery.bsp("BSP29", List.of()).bytes(), 16, Integer.MAX_VALUE),
                "byte 12: the planes lump",
                "cut short");
        assertRefused(
                "bad.bsp",
                withInt(Gallery.bsp("BSP29", List.of()).bytes(), 16, 30),
                "no whole number of BSP29 records");
    }

    @Test
    void aPlaneThatHasMovedGivesAWarning() throws IOException {
        int distanceOfFirstInnerPlane = 7 * 16 + 12;
        String file = folder.write(
                "moved.bsp", galleryWith("IBSP46", Lump.PLANES, distanceOfFirstInnerPlane, Float.floatToIntBits(272)));
        assertThat(Levels.open(file).warnings()).singleElement().asString().contains("may be damaged");
    }

    @Test
    void aFaceOffItsPlaneIsKeptAsTheGameDrawsIt() throws IOException {
        Scene scene = Levels.open(folder.write("bent.bsp", galleryWith("IBSP38", Lump.VERTICES, 8, 0x42000000)));
        assertThat(scene.warnings()).isEmpty();
        assertThat(scene.requireGeometry().faces().get(0).polygons().get(0).points())
                .anyMatch(corner -> corner.z == 32);
    }

    @Test
    void aRowThatTheLumpCutsShortGivesAWarning() throws IOException {
        String file = folder.write("short.bsp", galleryWith("BSP29", Lump.VISIBILITY, 1, 0x00111111));
        assertThat(Levels.open(file).warnings()).singleElement().asString().contains("the stored PVS is too short");
    }

    @Test
    void aLeakGivesAWarning() throws IOException {
        int planeOfRoot = 20 + 12;
        String file =
                folder.write("leak.bsp", galleryWith("BSP29", Lump.PLANES, planeOfRoot, Float.floatToIntBits(9000)));
        assertThat(Levels.open(file).warnings()).first().asString().contains("the level leaks");
    }

    @ParameterizedTest
    @CsvSource({
        "VBSP, 20, Source engine",
        "mapProcFile003, 0, Doom 3",
        "RBSP, 1, Raven",
        "IBSP, 59, version 59 of IBSP",
        "<html>, 0, 3c 68 74 6d"
    })
    void aForeignFormatIsNamed(String magic, int version, String name) throws IOException {
        assertRefused(
                "other.bsp",
                new Bytes()
                        .text(magic, magic.length())
                        .ints(version)
                        .zeros(2000)
                        .toArray(),
                name);
    }

    @Test
    void blueShiftIsNotTakenForHalfLife() throws IOException {
        TinyBsp level = Gallery.bsp("BSP30", List.of());
        Bytes planes = level.lump("planes");
        assertRefused(
                "ba.bsp",
                level.with("planes", level.lump("entities").zeros(8))
                        .with("entities", planes)
                        .bytes(),
                "Blue Shift");
    }

    /** Four models of 80 bytes take as much room as five of 64. */
    @Test
    void hexenIsNotTakenForQuake() throws IOException {
        Bytes hexen = new Bytes().zeros(68).ints(6, 0, 1).zeros(3 * 80);
        assertRefused(
                "h2.bsp", Gallery.bsp("BSP29", List.of()).with("models", hexen).bytes(), "Hexen II");

        TinyBsp quake = Gallery.bsp("BSP29", List.of());
        quake.lump("models").zeros(4 * 64);
        assertThat(Levels.open(folder.write("q.bsp", quake.bytes())).cellCount())
                .isEqualTo(6);
    }

    @Test
    void aZipBombIsNotUnpacked() throws IOException {
        byte[] zip = LevelFolder.pk3(Map.of("maps/a.bsp", new byte[1 << 20]));
        int sizeInDirectory = zip.length - 22 - "maps/a.bsp".length() - 46 + 24;
        assertRefused(
                "bomb.pk3", withInt(zip, sizeInDirectory, 2_000_000_000), "2,000,000,000 bytes, and the limit is");
        assertRefused("bomb.pk3", withInt(zip, sizeInDirectory, 100), "does not unpack to its stated 100 bytes");
    }

    @Test
    void facesThatAllClaimTheSameTrianglesAreRefusedBeforeTheyAreMade() throws IOException {
        TinyBsp level = Gallery.bsp("IBSP46", List.of())
                .with("faces", new Bytes())
                .with("indices", new Bytes().zeros(4 * 300_000));
        for (int face = 0; face < 1000; face++) {
            level.lump("faces").ints(0, -1, 1, 0, 4, 0, 300_000).zeros(76);
        }
        assertRefused(
                "bomb.bsp",
                level.with("models", new Bytes().zeros(24).ints(0, 1000, 0, 0)).bytes(),
                "300,000,000 corners");
    }
}
