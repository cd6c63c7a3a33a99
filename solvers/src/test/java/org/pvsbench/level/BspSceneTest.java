package org.pvsbench.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.pvsbench.level.LevelFolder.openings;
import static org.pvsbench.level.LevelFolder.storedRows;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Winding;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.ReadOptions.Detail;
import org.pvsbench.level.ReadOptions.Liquids;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.Bytes;
import org.pvsbench.testing.Gallery;
import org.pvsbench.testing.TinyBsp;
import org.pvsbench.testing.TinyBsp.Fork;
import org.pvsbench.testing.TinyBsp.Room;
import org.pvsbench.testing.TinyBsp.Tree;

class BspSceneTest {
    private static final ReadOptions SOLID_DETAIL = new ReadOptions(Detail.SOLID, Liquids.AUTO);
    private static final ReadOptions SOLID_LIQUIDS = new ReadOptions(Detail.OPEN, Liquids.SOLID);

    private final LevelFolder folder;

    BspSceneTest(@TempDir Path path) {
        folder = new LevelFolder(path);
    }

    private String gallery(String format, List<String> rows) throws IOException {
        return folder.write("gallery.bsp", Gallery.bsp(format, rows).bytes());
    }

    @ParameterizedTest
    @FieldSource("org.pvsbench.testing.TinyBsp#FORMATS")
    void everyFormatGivesItsCellsPortalsFacesAndPvs(String format) throws IOException {
        Scene scene = Levels.open(gallery(format, Gallery.CLEAR_WATER));
        Geometry geometry = scene.requireGeometry();

        assertThat(scene.facts()).containsEntry("format", format).containsEntry("leaves", 6L);
        assertThat(scene.warnings()).isEmpty();
        assertThat(storedRows(scene)).isEqualTo(Gallery.CLEAR_WATER);
        assertThat(openings(scene))
                .containsAllEntriesOf(
                        Map.of("3-4", 128.0 * 96, "2-3", 128.0 * 32, "1-3", 128.0 * 64, "1-2", 128.0 * 128));
        assertThat(geometry.cells().get(Gallery.STEP).bounds()).isEqualTo(new Box(128, 0, 32, 256, 128, 128));
        assertThat(geometry.cellAt(300, 10, 10)).isEqualTo(Gallery.POOL);
        assertThat(geometry.cellAt(200, 10, 10)).isEqualTo(BspTree.NO_CELL);

        Cell entrance = geometry.cells().get(Gallery.ENTRANCE);
        assertThat(entrance.walls().stream().mapToDouble(Winding::area).sum()).isEqualTo(5 * 128 * 128 + 128 * 32);
        List<Winding> floor = geometry.faces().get(entrance.faces().get(0)).polygons();
        assertThat(floor.stream().mapToDouble(polygon -> polygon.areaVector().z).sum())
                .isEqualTo(128 * 128);
    }

    @Test
    void aPatchFollowsItsCurveAndFacesUp() throws IOException {
        List<Winding> arch = Levels.open(gallery("IBSP46", List.of()))
                .requireGeometry()
                .faces()
                .get(1)
                .polygons();
        assertThat(arch.stream().map(Winding::bounds).reduce(Box::union)).contains(new Box(0, 0, 0, 128, 128, 32));
        assertThat(arch.stream().mapToDouble(polygon -> polygon.areaVector().z).sum())
                .isEqualTo(128 * 128);
    }

    @Test
    void skyIsACellThatSightDoesNotEnter() throws IOException {
        Scene scene = Levels.open(gallery("BSP29", Gallery.CLEAR_WATER));
        assertThat(scene.requireGeometry().cells()).map(Cell::sky).containsExactly(true, false, false, false, false);
        assertThat(scene.graph().portalsOf(Gallery.SKY)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"BSP29", "IBSP38"})
    void theStoredPvsTellsWhetherLiquidsBlockSightUnlessTheUserDoes(String format) throws IOException {
        String opaque = gallery(format, Gallery.OPAQUE_WATER);
        assertThat(Levels.open(opaque).facts()).containsEntry("liquids_block_sight", true);
        assertThat(Levels.open(opaque).graph().portalsOf(Gallery.POOL)).isEmpty();
        assertThat(openings(Levels.open(opaque, new ReadOptions(Detail.OPEN, Liquids.OPEN))))
                .containsKeys("1-2", "2-3");

        String clear = gallery(format, Gallery.CLEAR_WATER);
        folder.write("gallery.prt", Gallery.PRT1);
        assertThat(Levels.open(clear).facts()).containsEntry("liquids_block_sight", false);
        assertThat(Levels.open(clear, SOLID_LIQUIDS).graph().portalsOf(Gallery.POOL))
                .isEmpty();
    }

    @Test
    void solidLiquidsPartACellThatHoldsAirAndWater() throws IOException {
        Tree pool = new Fork(2, 64, Room.air(0), new Room(0, TinyBsp.WATER));
        String level = folder.write("pool.bsp", new TinyBsp("BSP29", pool, 128, List.of("1")).bytes());
        assertThat(Levels.open(level).cellCount()).isEqualTo(1);
        assertThat(Levels.open(level, SOLID_LIQUIDS).cellCount()).isEqualTo(2);
        assertThat(Levels.open(level, SOLID_LIQUIDS).graph().portals()).isEmpty();
    }

    @Test
    void withNoPvsEachLeafIsACellAndLiquidsAreOpen() throws IOException {
        Scene scene = Levels.open(gallery("BSP30", List.of()));
        assertThat(scene.storedPvs()).isEmpty();
        assertThat(openings(scene)).containsOnlyKeys("1-2", "1-3", "1-4", "2-3", "2-4", "3-4", "3-5", "4-5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"BSP2", "QBSP"})
    void solidDetailMakesEachOpenLeafACell(String format) throws IOException {
        folder.write("gallery.prt", Gallery.PRT1);
        Scene scene = Levels.open(gallery(format, Gallery.CLEAR_WATER), SOLID_DETAIL);
        assertThat(storedRows(scene)).hasSize(6).startsWith("100000", "011111");
        assertThat(openings(scene)).containsEntry("3-5", 64.0 * 96);
    }

    @Test
    void choicesThatCannotBeObeyedAreRefused() throws IOException {
        String level = gallery("IBSP46", List.of());
        String portals = folder.write("bare.prt", Gallery.PRT1);
        assertThatThrownBy(() -> Levels.open(level, SOLID_DETAIL))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("give the level's .map");
        assertThatThrownBy(() -> Levels.open(portals, SOLID_LIQUIDS))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("give the .bsp");
    }

    @Test
    void leavesThatShareARowButAreApartAreDifferentCells() throws IOException {
        Tree row = new Fork(0, 200, Room.air(0), new Fork(0, 100, Room.air(1), Room.air(0)));
        Scene quake = Levels.open(folder.write("q.bsp", new TinyBsp("BSP29", row, 300, List.of("11", "11")).bytes()));
        Scene quake2 =
                Levels.open(folder.write("q2.bsp", new TinyBsp("IBSP38", row, 300, List.of("11", "11")).bytes()));
        assertThat(openings(quake)).containsOnlyKeys("0-1", "1-2").isEqualTo(openings(quake2));
        assertThat(quake.warnings()).isEmpty();
        assertThat(quake2.warnings()).singleElement().asString().contains("cluster 0 is no convex part");
    }

    @Test
    void aClusterWithNoLeafKeepsItsNumber() throws IOException {
        Tree row = new Fork(0, 100, Room.air(2), Room.air(0));
        Scene scene = Levels.open(
                folder.write("q2.bsp", new TinyBsp("IBSP38", row, 200, List.of("101", "010", "101")).bytes()));
        assertThat(openings(scene)).containsOnlyKeys("0-2");
        assertThat(scene.requireGeometry().cells().get(1).corners()).isEmpty();
    }

    @Test
    void aTrailerIsListedAndChangesNothing() throws IOException {
        byte[] plain = Gallery.bsp("BSP29", Gallery.CLEAR_WATER).bytes();
        Bytes file = new Bytes()
                .bytes(plain)
                .zeros(-plain.length & 3)
                .text("BSPX", 4)
                .ints(1)
                .text("LMSHIFT", 24);
        Scene scene = Levels.open(
                folder.write("x.bsp", file.ints(file.size() + 8, 4).ints(7).toArray()));
        assertThat(scene.facts()).containsEntry("bspx_lumps", "LMSHIFT");
        assertThat(scene.hash())
                .isEqualTo(Levels.open(folder.write("plain.bsp", plain)).hash());
    }

    @Test
    void sixteenBitChildrenMayPassTheSignedRange() throws IOException {
        Tree manySolids =
                rowOf(0, 16_390, cluster -> new Fork(1, 64, cluster == 0 ? Room.air(0) : Room.SOLID, Room.SOLID));
        Scene scene = Levels.open(folder.write("big.bsp", new TinyBsp("BSP29", manySolids, 16_390, List.of()).bytes()));
        assertThat(scene.requireGeometry().cells()).map(Cell::bounds).containsExactly(new Box(0, 64, 0, 1, 128, 128));
    }

    @Test
    void aHundredThousandCellsOpen() throws IOException {
        Scene scene = Levels.open(folder.write(
                "big.bsp", new TinyBsp("BSP2", rowOf(0, 100_000, Room::air), 100_000, List.of()).bytes()));
        assertThat(scene.cellCount()).isEqualTo(100_000);
        assertThat(scene.graph().portals().size()).isEqualTo(99_999);
    }

    /** Slices one unit thick. */
    private static Tree rowOf(int from, int to, IntFunction<Tree> slice) {
        int middle = (from + to) / 2;
        return to - from == 1
                ? slice.apply(from)
                : new Fork(0, middle, rowOf(middle, to, slice), rowOf(from, middle, slice));
    }
}
