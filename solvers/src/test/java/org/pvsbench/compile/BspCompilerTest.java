package org.pvsbench.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pvsbench.csg.CsgScene;
import org.pvsbench.csg.Material;
import org.pvsbench.csg.Regions;
import org.pvsbench.csg.Solid;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.geometry.Winding;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.RandomScenes;

class BspCompilerTest {
    private static final Solid ROOM = Solid.box(0, 0, 0, 256, 256, 128);
    private static final Solid PILLAR = Solid.box(96, 96, 0, 160, 160, 128);

    @Property(seed = "3", tries = 100, shrinking = ShrinkingMode.OFF)
    void aPointIsOpenExactlyWhenTheOperationsLeaveItOpen(@ForAll long seed) {
        CsgScene operations = RandomScenes.operations(seed);
        Geometry geometry = RandomScenes.scene(seed).requireGeometry();
        Random random = new Random(seed);
        int open = 0;
        for (int i = 0; i < 2000; i++) {
            Vector3d point = new Vector3d(random.nextDouble(), random.nextDouble(), random.nextDouble())
                    .mul(geometry.bounds().size())
                    .add(geometry.bounds().min());
            if (operations.operations().stream()
                    .allMatch(operation -> Math.abs(operation.solid().depthOf(point)) > Tolerances.ON_PLANE)) {
                boolean inCell = geometry.cellAt(point.x, point.y, point.z) != BspTree.NO_CELL;
                assertThat(inCell).isEqualTo(operations.materialAt(point) == Material.AIR);
                open += inCell ? 1 : 0;
            }
        }
        assertThat(open).isPositive();
    }

    @Property(seed = "4", tries = 100, shrinking = ShrinkingMode.OFF)
    void portalsAndWallsCloseEachCellAndFacesCoverTheWalls(@ForAll long seed) {
        Scene scene = RandomScenes.scene(seed);
        Closure.assertPortalsAndWallsCloseEachCell(scene);
        Closure.assertFacesCoverWalls(scene);
    }

    @Property(seed = "7", tries = 100, shrinking = ShrinkingMode.OFF)
    void sidesThatAlmostCoincidePutNoWallAcrossOpenSpace(@ForAll long seed) {
        CsgScene operations = RandomScenes.shaken(seed, Tolerances.ON_PLANE);
        for (Cell cell :
                BspCompiler.compile("shaken", operations).requireGeometry().cells()) {
            boolean sliver = Regions.isThinnerThan(Regions.within(cell.bounds(), cell.halfSpaces()), 0.05);
            for (Winding wall : cell.walls()) {
                if (!sliver && wall.width() > 0.1) {
                    Stream<Material> through = IntStream.rangeClosed(-40, 40)
                            .mapToObj(step ->
                                    wall.plane().normal().mul(step * 2e-4).add(wall.center()))
                            .map(operations::materialAt);
                    assertThat(through).contains(Material.SOLID);
                }
            }
        }
    }

    /** The example in docs/levels-from-solids.md. */
    @Test
    void aTurnedPillarPartsAHallIntoFourCells() {
        CsgScene hall = new CsgScene()
                .subtract(Solid.box(0, 0, 0, 512, 384, 192))
                .add(Solid.cylinder(4, 48, 0, 192).rotated(30).moved(256, 192, 0));
        assertThat(BspCompiler.compile("hall", hall).cellCount()).isEqualTo(4);
    }

    @Test
    void aFaceStaysWholeUnlessAskedOtherwise() {
        Blueprint room =
                Blueprint.of("room", new CsgScene().subtract(ROOM).hint(Winding.of(64, 0, 0, 64, 1, 0, 64, 0, 1)));
        Scene whole = BspCompiler.compile(room, CompileOptions.DEFAULTS);
        Scene split = BspCompiler.compile(room, CompileOptions.parse("faces=split", false));

        assertThat(whole.cellCount()).isEqualTo(2);
        assertThat(whole.requireGeometry().faces()).hasSize(6);
        assertThat(split.requireGeometry().faces()).hasSize(10);
        assertThat(whole.facts()).containsEntry("faces_whole", 6).containsEntry("faces_split", 10);
        assertThat(split.hash()).isEqualTo(whole.hash());
        Closure.assertFacesCoverWalls(split);
    }

    @Test
    void detailIsSolidButMakesNoCellsUnlessItBlocksSight() {
        Blueprint room = Blueprint.of("room", new CsgScene().subtract(ROOM).addDetail(PILLAR));
        Scene open = BspCompiler.compile(room, CompileOptions.DEFAULTS);

        assertThat(open.cellCount()).isOne();
        assertThat(open.requireGeometry().tree().leafAt(128, 128, 64)).isEqualTo(new BspTree.Leaf(0, true));
        assertThat(open.requireGeometry().tree().leafAt(32, 32, 64)).isEqualTo(new BspTree.Leaf(0, false));
        assertThat(BspCompiler.compile(room, CompileOptions.parse("", true)).cellCount())
                .isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource({"-1, 0", "0, 0", "0.0005, 0", "0.005, 2"})
    void aWallThinnerThanTheToleranceIsNone(double thickness, int wallsBetween) {
        Scene scene =
                BspCompiler.compile("pair", new CsgScene().subtract(ROOM).subtract(ROOM.moved(256 + thickness, 0, 0)));
        assertThat(scene.requireGeometry().faces())
                .filteredOn(face -> Math.abs(face.polygons().get(0).plane().nx()) == 1)
                .hasSize(2 + wallsBetween);
        assertThat(scene.cellCount()).isEqualTo(wallsBetween == 0 ? 1 : 2);
    }

    @Test
    void roomsThatShareOnlyAnEdgeHaveNoPortal() {
        Scene scene = BspCompiler.compile("pair", new CsgScene().subtract(ROOM).subtract(ROOM.moved(256, 256, 0)));
        assertThat(scene.cellCount()).isEqualTo(2);
        assertThat(scene.graph().portals()).isEmpty();
    }

    @Test
    void saysWhatIsWrongWithAScene() {
        assertThatThrownBy(() -> BspCompiler.compile("rock", new CsgScene().add(ROOM)))
                .hasMessageContaining("space starts solid");
        assertThatThrownBy(() -> BspCompiler.compile(
                        "flat", new CsgScene().subtract(ROOM).add(Solid.box(0, 0, 0, 8, 8, 0))))
                .hasMessage("flat, operation 2: the solid has no volume");
        assertThatThrownBy(() -> BspCompiler.compile(
                        "open",
                        new CsgScene().subtract(new Solid(ROOM.halfSpaces().subList(0, 5)))))
                .hasMessageContaining("not closed");
    }
}
