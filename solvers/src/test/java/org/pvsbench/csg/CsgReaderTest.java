package org.pvsbench.csg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.compile.BspCompiler;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.Levels;
import org.pvsbench.scene.BspTree;

class CsgReaderTest {
    private static final String ROOM = "subtract box 0 0 0 256 128 64\nadd cylinder 4 16 0 64 move 64 64 0\n";

    @ParameterizedTest
    @CsvSource({
        "box 8 8 8 0 0 0, 1 7 4, 9 4 4",
        "prism 0 8  0 0 0 8 8 0, 1 6 4, 5 5 4",
        "prism 8 0  0 0 8 0 0 8 0 0, 1 6 4, 5 5 4",
        "cylinder 4 8 0 8, 7 0 4, 5 5 4",
        "planes -1 0 0 0  0 -1 0 0  0 0 -1 0  2 2 2 16, 2 2 3, 3 3 3",
        "box 0 0 0 8 1 1 rotate z 90, -0.5 7 0.5, 0.5 -7 0.5",
        "box 0 -1 0 8 1 1 rotate z 1e30, 7.6 2.2 0.5, 7.8 2.3 0.5",
        "box 0 0 0 1 8 1 rotate x 90, 0.5 -0.5 7, 0.5 0.5 -7",
        "box 0 0 0 1 1 1 move 10 0 0 rotate z 90, -0.5 10.5 0.5, 9.5 0.5 0.5"
    })
    void aShapeHoldsWhatItShould(String shape, String inside, String outside) {
        CsgScene scene = CsgReader.read("a.csg", "subtract " + shape);
        assertThat(scene.materialAt(point(inside))).isEqualTo(Material.AIR);
        assertThat(scene.materialAt(point(outside))).isEqualTo(Material.SOLID);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFsubtract box 0 0 0 256 128 64\r\nadd cylinder 4 16 0 64 move 64 64 0",
                "# a room\nSubtract BOX (0, 0, 0) (2.56e2, 128., +64) // in \u00e9cus\n\nadd\tcylinder 4 16 0 64\r    move\u00a064 64 0\n"
            })
    void readsTextAsPeopleTypeIt(String text) {
        assertThat(CsgReader.read("a.csg", text).operations())
                .isEqualTo(CsgReader.read("a.csg", ROOM).operations());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            substract box 0 0 0 1 1 1 | did you mean 'subtract'?
            add box 0 0 0 1 1 | has 5 numbers
            add box 0 0 0 1 1 1,5 | write decimals with a point
            add box 0 0 0 1 1 0 | has no volume
            add box 0 0 0 1 1 1e9 | not closed, or reaches
            add box 0 0 0 1 1 1e999 | no finite place
            add box 0 0 0 1 1 1 rotate 30 | unknown axis '30'
            add box 0 0 0 1 1 1 rotate | the file ends
            add box 0 0 0 1 1 1 scale 2 | unknown word 'scale'
            add prism 0 1 0 0 8 0 2 2 0 8 | not convex
            add cylinder 2000000000 1 0 1 | from 3 to 1022 sides
            add cylinder 8 0 0 1 | radius must be more than 0
            add cylinder 3 -5 0 1 | radius must be more than 0
            add prism 0 1 2 2 2 2 2 2 | all one point
            add planes 0 0 0 1 | no direction
            """)
    void namesTheLineAndTheCause(String line, String cause) {
        assertThatThrownBy(() -> CsgReader.read("a.csg", ROOM + line))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("a.csg, line 3: ")
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"e0", "e-2", "e-3"})
    void aNarrowGapHasAVolumeInAnyUnit(String power) {
        String rooms = "subtract box 0 0 0 4 4 2.5 subtract box 4 2 0 4.05 2.015 2.1 subtract box 4.05 0 0 8 4 2.5";
        CsgScene scene = CsgReader.read("a.csg", rooms.replaceAll("[\\d.]+", "$0" + power));

        assertThat(BspCompiler.compile("rooms", scene).cellCount()).isEqualTo(3);
    }

    @Test
    void theExampleIsOpenAndSolidWhereItsCommentsSay() {
        BspTree tree = Levels.open("../examples/gallery.csg").requireGeometry().tree();
        assertThat(tree.leafAt(1024, 448, 200).solid()).as("tower").isFalse();
        assertThat(tree.leafAt(240, 180, 100).solid()).as("pillar").isTrue();
        assertThat(tree.leafAt(96, 300, 24).solid()).as("crate").isTrue();
        assertThat(tree.leafAt(64, 32, 31).solid()).as("ramp").isTrue();
        assertThat(tree.leafAt(64, 32, 33).solid()).as("above the ramp").isFalse();
    }

    private static Vector3d point(String text) {
        return new Vector3d(
                Arrays.stream(text.split(" ")).mapToDouble(Double::parseDouble).toArray());
    }
}
