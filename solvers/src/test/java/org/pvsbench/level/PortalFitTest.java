package org.pvsbench.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pvsbench.level.LevelFolder.openings;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.geometry.Box;
import org.pvsbench.scene.BspTree.Leaf;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.Gallery;
import org.pvsbench.testing.TinyBsp;
import org.pvsbench.testing.TinyBsp.Fork;
import org.pvsbench.testing.TinyBsp.Room;

class PortalFitTest {
    private final LevelFolder folder;

    PortalFitTest(@TempDir Path path) {
        folder = new LevelFolder(path);
    }

    private Scene open(TinyBsp level, String portals) throws IOException {
        folder.write("level.prt", portals);
        return Levels.open(folder.write("level.bsp", level.bytes()));
    }

    private Scene gallery(String format, String portals) throws IOException {
        return open(Gallery.bsp(format, Gallery.CLEAR_WATER), portals);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                Gallery.PRT2,
                Gallery.PRT1,
                "PRT1-AM\n5\n4\n6\n" + Gallery.PORTALS + "0\n1\n2\n3\n3\n4\n",
                "5\n4\n1\n1\n1\n2\n1\n" + Gallery.PORTALS,
                "5\n4\n" + Gallery.PORTALS
            })
    void aCellReachesThroughDetailAsFarAsItsPortals(String portals) throws IOException {
        Scene scene = gallery("BSP30", portals);
        Geometry geometry = scene.requireGeometry();
        assertThat(scene.warnings()).isEmpty();
        assertThat(geometry.cells().get(Gallery.STEP).bounds()).isEqualTo(new Box(128, 0, 0, 256, 128, 128));
        assertThat(geometry.cells().get(Gallery.STEP).walls()).hasSize(4);
        assertThat(geometry.tree().leafAt(200, 10, 10)).isEqualTo(new Leaf(Gallery.STEP, true));
        assertThat(scene.hash())
                .isEqualTo(Levels.open(folder.path().resolve("level.prt").toString())
                        .hash());
    }

    @Test
    void thePortalFileDecidesWhatIsOpen() throws IOException {
        assertThat(openings(gallery("IBSP46", Gallery.PRT1))).containsOnlyKeys("1-2", "1-3", "2-3", "3-4");
    }

    @Test
    void aSliverMayLieAnywhere() throws IOException {
        Scene scene =
                gallery("IBSP38", Gallery.PRT1.replace("5\n4\n", "5\n5\n") + "3 4 1 (0 0 0) (0 300 0) (0 300 0.1)\n");
        assertThat(scene.warnings()).isEmpty();
        assertThat(openings(scene)).containsKey("1-4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (128 0 0) (128 128 0) (128 128 128) (128 0 128) | (136 0 0) (136 128 0) (136 128 128) (136 0 128)
            (128 128 0) (128 128 128)                       | (128 136 0) (128 136 128)
            (128 128 0) (128 128 128)                       | (128 120 0) (128 120 128)
            4 4 3                                           | 4 4 0
            """)
    void aPortalThatHasMovedGrownOrShrunkIsNoticed(String from, String to) throws IOException {
        assertLeftAside(gallery("BSP29", Gallery.PRT2.replace(from, to)), "its portal 1 is not where");
    }

    @Test
    void aPortalThatHasTurnedIsNoticed() throws IOException {
        assertThat(gallery("BSP29", Gallery.PRT2.replace("4 4 3", "4 3 4")).warnings())
                .singleElement()
                .asString()
                .contains("wound the wrong way", "left aside");
    }

    @Test
    void otherCountsOrOtherClustersAreNoticed() throws IOException {
        assertLeftAside(gallery("BSP29", "PRT1\n9\n0\n"), "it has 9 leaves, and the level has 6");
        assertLeftAside(gallery("IBSP38", "PRT1\n9\n0\n"), "it has 9 clusters, and the level has 5");
        assertLeftAside(
                gallery("BSP29", Gallery.PRT2.replace("0 -1\n1 -1\n2 -1\n3 4", "0 4 -1\n1 -1\n2 -1\n3")),
                "its cell 0 is no convex part");
    }

    @Test
    void aCompileThatDiffersOnlyInItsLiquidsIsNoticed() throws IOException {
        TinyBsp clear =
                new TinyBsp("BSP29", new Fork(2, 64, Room.air(0), new Room(0, TinyBsp.WATER)), 128, List.of("1"));
        TinyBsp opaque = new TinyBsp(
                "BSP29", new Fork(2, 64, Room.air(0), new Room(1, TinyBsp.WATER)), 128, List.of("10", "01"));
        assertLeftAside(open(clear, "PRT1\n2\n0\n"), "liquids block sight in it");
        assertLeftAside(open(opaque, "PRT2\n2\n1\n0\n0 1 -1\n"), "have different rows");
        assertThat(open(opaque, "PRT1\n2\n0\n").warnings()).isEmpty();
    }

    private static void assertLeftAside(Scene scene, String evidence) {
        assertThat(scene.warnings())
                .singleElement()
                .asString()
                .contains("level.prt belongs to another compile", evidence);
        assertThat(scene.facts()).containsEntry("portals_from", "the tree");
    }
}
