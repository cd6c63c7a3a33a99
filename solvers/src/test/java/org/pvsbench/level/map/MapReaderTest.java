package org.pvsbench.level.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.compile.BspCompiler;
import org.pvsbench.compile.Closure;
import org.pvsbench.compile.CompileOptions;
import org.pvsbench.generator.Spec;
import org.pvsbench.geometry.Box;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.partition.ConvexRegion;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Scene;

/** A hall from x = 0 to 512, and in its middle a plug of the kind under test. */
class MapReaderTest {
    private static final String PLAIN = "wall 0 0 0 1 1";
    private static final String START = "{\n\"classname\" \"info_player_start\"\n\"origin\" \"64 64 32\"\n}\n";
    private static final String LIGHT = "{\n\"classname\" \"light\"\n\"origin\" \"448 64 32\"\n}\n";
    private static final String HALL = "{\n\"classname\" \"worldspawn\"\n"
            + box(-8, 0, 0, 0, 128, 128, PLAIN) + box(512, 0, 0, 520, 128, 128, PLAIN)
            + box(0, -8, 0, 512, 0, 128, PLAIN) + box(0, 128, 0, 512, 136, 128, PLAIN)
            + box(0, 0, -8, 512, 128, 0, PLAIN) + box(0, 0, 128, 512, 128, 136, PLAIN) + "}\n";

    @ParameterizedTest
    @CsvSource(textBlock = """
            func_group,                  wall 0 0 0 1 1,                    2, false, true
            func_group,                  skip 0 0 0 1 1,                    2, false, true
            func_group,                  #1 0 0 0 1 1,                      2, false, true
            func_group,                  SKY4 0 0 0 1 1,                    3, false, false
            func_group,                  clip 0 0 0 1 1,                    1, true,  false
            func_group,                  hint 0 0 0 1 1,                    3, true,  false
            func_group,                  *lava1 0 0 0 1 1,                  1, true,  false
            func_group,                  !water 0 0 0 1 1,                  3, false, false
            func_door,                   wall 0 0 0 1 1,                    1, true,  false
            func_detail,                 wall 0 0 0 1 1,                    1, true,  true
            func_detail_wall,            wall 0 0 0 1 1,                    1, true,  true
            func_detail_fence,           {grate 0 0 0 1 1,                  1, true,  true
            func_detail_illusionary,     wall 0 0 0 1 1,                    1, true,  false
            func_illusionary_visblocker, wall 0 0 0 1 1,                    3, false, false
            func_group,                  e1u1/wall 0 0 0 1 1 134217728 0 0, 1, true,  true
            func_group,                  e1u1/glass 0 0 0 1 1 1 16 0,       1, true,  true
            func_group,                  e1u1/water 0 0 0 1 1 32 0 0,       3, false, false
            func_group,                  e1u1/water 0 0 0 1 1 32 32 0,      1, true,  false
            func_group,                  e1u1/sky1 0 0 0 1 1 0 4 0,         2, false, true
            func_group,                  e1u1/clip 0 0 0 1 1,               1, true,  false
            func_group,                  e1u1/skip 0 0 0 1 1,               1, true,  false
            func_group,                  e1u1/skip 0 0 0 1 1 0 512 0,       1, true,  false
            func_group,                  e1u1/skip 0 0 0 1 1 0 128 0,       2, false, true
            func_group,                  e1u1/trigger 0 0 0 1 1 32768 0 0,  1, true,  false
            func_group,                  common/caulk 0 0 0 1 1 0 4 0,      2, false, true
            func_group,                  common/caulk 0 0 0 1 1 134217728 4 0, 1, true, true
            func_group,                  common/weapclip 0 0 0 1 1 0 0 0,   1, true,  false
            func_group,                  common/areaportal 0 0 0 1 1 0 0 0, 1, true,  false
            """)
    void aBrushMeansWhatItsGameSays(String className, String side, int cells, boolean seenThrough, boolean solid) {
        Scene scene = compile(plugged(className, side), Optional.empty());
        assertThat(scene.cellCount()).isEqualTo(cells);
        assertThat(MapCasesTest.sees(scene, 448, 64)).isEqualTo(seenThrough);
        assertThat(scene.requireGeometry().tree().leafAt(256, 64, 64).solid()).isEqualTo(solid);
        Closure.assertPortalsAndWallsCloseEachCell(scene);
        assertThat(Spec.parse("csg-portals").run(scene).matrix())
                .isEqualTo(Spec.parse("portal-flood").run(scene).matrix());
    }

    @Test
    void theUserDecidesWhetherLiquidsBlockSight() {
        Scene opaque = compile(plugged("func_group", "*water 0 0 0 1 1"), Optional.of(true));
        assertThat(MapCasesTest.sees(opaque, 448, 64)).isFalse();
        assertThat(opaque.facts()).containsEntry("liquids_block_sight", true);
        assertThat(MapCasesTest.sees(
                        compile(plugged("func_group", "e1u1/water 0 0 0 1 1 32 0 0"), Optional.of(false)), 448, 64))
                .isTrue();
    }

    @Test
    void skyHasCellsOfItsOwn() {
        Geometry geometry = compile(plugged("func_group", "sky1 0 0 0 1 1"), Optional.empty())
                .requireGeometry();
        assertThat(geometry.cells())
                .filteredOn(Cell::sky)
                .containsExactly(geometry.cells().get(geometry.cellAt(256, 64, 64)));
    }

    @Test
    void aRoomWithNoEntityIsFilledUnlessNoRoomHasOne() {
        String twoRooms = plugged("func_group", PLAIN).replace(LIGHT, "");
        assertThat(compile(twoRooms, Optional.empty()).cellCount()).isOne();

        Scene deserted = compile(twoRooms.replace(START, ""), Optional.empty());
        assertThat(deserted.cellCount()).isEqualTo(2);
        assertThat(deserted.warnings()).singleElement().asString().contains("no entity stands in open space");
    }

    @Test
    void saysOnceThatShadersWereTakenAsOpaque() {
        assertThat(compile(plugged("func_group", "common/caulk 0 0 0 1 1"), Optional.empty())
                        .warnings())
                .singleElement()
                .asString()
                .contains("taken as opaque (1, such as wall)");
    }

    @Test
    void namesTheBulkiestGuessedShaderFirst() {
        String foggy = plugged("func_group", "common/caulk 0 0 0 1 1") + "{\n\"classname\" \"func_group\"\n"
                + box(96, 0, 0, 224, 128, 128, "x/fog 0 0 0 1 1") + "}\n";
        assertThat(compile(foggy, Optional.empty()).warnings())
                .singleElement()
                .asString()
                .contains("(2, such as x/fog, wall)");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"\"a \\\"quoted\\\" } word\"", "\"two\nlines\"", "\"c:\\\" // a remark", "\"c:\\\" /* { */ # }"})
    void valuesAndCommentsHideWhatLooksLikeStructure(String value) {
        assertThat(compile("{\n\"message\" " + value + "\n" + HALL.substring(2) + START, Optional.empty())
                        .cellCount())
                .isOne();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Version 2                       | line 1: this is a Doom 3
            { "a" "b" { brushDef3 { } } }   | not 'brushDef3'
            { "a" "b" { ( 0 0 0,5 )         | expected a number, found '0,5'
            { "a" "b" { ( 0 0 NaN )         | expected a number
            { "a" "b" { "classname" "c" }   | is a '}' missing
            { "a" "b                        | a quote is never closed
            { "a" "b"                       | the file ends
            { "a" "b" }                     | has no worldspawn
            { "classname" "worldspawn" }    | has no open space
            """)
    void namesWhatIsWrong(String text, String cause) {
        assertThatThrownBy(() -> compile(text, Optional.empty()))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("hall")
                .hasMessageContaining(cause);
    }

    @Property(seed = "5", tries = 300, shrinking = ShrinkingMode.OFF)
    void aDamagedFileIsRefusedOrGivesAClosedScene(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(plugged("func_group", PLAIN));
        text.setCharAt(random.nextInt(text.length()), "0123456789-.e(){}\" \n/".charAt(random.nextInt(21)));
        text.setLength(random.nextInt(8) == 0 ? random.nextInt(text.length()) : text.length());
        try {
            Closure.assertPortalsAndWallsCloseEachCell(compile(text.toString(), Optional.empty()));
        } catch (BadInputException refusal) {
            assertThat(refusal).hasMessageMatching("(?s)(hall|the level leaks).*");
        }
    }

    private static String plugged(String className, String side) {
        return HALL + START + LIGHT + "{\n\"classname\" \"" + className + "\"\n" + box(224, 0, 0, 288, 128, 128, side)
                + "}\n";
    }

    private static Scene compile(String text, Optional<Boolean> liquidsBlock) {
        return BspCompiler.compile(
                MapReader.read("hall", "hall.map", text.getBytes(StandardCharsets.UTF_8), liquidsBlock),
                CompileOptions.DEFAULTS);
    }

    private static String box(int x0, int y0, int z0, int x1, int y1, int z1, String side) {
        StringBuilder text = new StringBuilder("{\n");
        for (ConvexRegion.Facet facet :
                ConvexRegion.of(new Box(x0, y0, z0, x1, y1, z1)).facets()) {
            for (Vector3d point : facet.polygon().points().subList(0, 3)) {
                text.append("( " + (int) point.x + " " + (int) point.y + " " + (int) point.z + " ) ");
            }
            text.append(side).append('\n');
        }
        return text + "}\n";
    }
}
