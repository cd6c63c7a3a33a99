package org.pvsbench.level.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.compile.Closure;
import org.pvsbench.compile.CompileOptions;
import org.pvsbench.generator.Spec;
import org.pvsbench.geometry.Box;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.LevelFolder;
import org.pvsbench.level.bsp.Game;
import org.pvsbench.level.partition.ConvexRegion;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.Bytes;

/** A hall from x = 0 to 512, and in its middle a plug of the kind under test. */
class MapReaderTest {
    private static final String PLAIN = "wall 0 0 0 1 1";
    private static final String START = "{\n\"classname\" \"info_player_start\"\n\"origin\" \"64 64 32\"\n}\n";
    private static final String LIGHT = "{\n\"classname\" \"light\"\n\"origin\" \"448 64 32\"\n}\n";
    private static final String HALL = "{\n\"classname\" \"worldspawn\"\n"
            + box(-8, 0, 0, 0, 128, 128, PLAIN) + box(512, 0, 0, 520, 128, 128, PLAIN)
            + box(0, -8, 0, 512, 0, 128, PLAIN) + box(0, 128, 0, 512, 136, 128, PLAIN)
            + box(0, 0, -8, 512, 128, 0, PLAIN) + box(0, 0, 128, 512, 128, 136, PLAIN) + "}\n";

    @TempDir
    private static Path folder;

    @ParameterizedTest
    @CsvSource(textBlock = """
            QUAKE,     func_group,                  wall 0 0 0 1 1,                    2, false, true
            QUAKE,     func_group,                  skip 0 0 0 1 1,                    2, false, true
            QUAKE,     func_group,                  #1 0 0 0 1 1,                      2, false, true
            QUAKE,     func_group,                  SKY4 0 0 0 1 1,                    3, false, false
            QUAKE,     func_group,                  clip 0 0 0 1 1,                    1, true,  false
            QUAKE,     func_group,                  hint 0 0 0 1 1,                    3, true,  false
            QUAKE,     func_group,                  *lava1 0 0 0 1 1,                  1, true,  false
            QUAKE,     func_group,                  antiregion 0 0 0 1 1,              2, false, true
            QUAKE,     func_door,                   wall 0 0 0 1 1,                    1, true,  false
            QUAKE,     func_detail,                 wall 0 0 0 1 1,                    1, true,  true
            QUAKE,     func_detail_wall,            wall 0 0 0 1 1,                    1, true,  true
            QUAKE,     func_detail_fence,           {grate 0 0 0 1 1,                  1, true,  true
            QUAKE,     func_detail_illusionary,     wall 0 0 0 1 1,                    1, true,  false
            QUAKE,     func_illusionary_visblocker, wall 0 0 0 1 1,                    3, false, false
            HALF_LIFE, func_group,                  !water 0 0 0 1 1,                  3, false, false
            HALF_LIFE, func_group,                  CONTENTWATER 0 0 0 1 1,            3, false, false
            HALF_LIFE, func_group,                  @glass 0 0 0 1 1,                  3, false, false
            HALF_LIFE, func_group,                  NULL 0 0 0 1 1,                    2, false, true
            HALF_LIFE, func_group,                  SOLIDHINT 0 0 0 1 1,               2, false, true
            HALF_LIFE, func_group,                  CLIPHULL2 0 0 0 1 1,               1, true,  false
            HALF_LIFE, func_group,                  CONTENTEMPTY 0 0 0 1 1,            1, true,  false
            HALF_LIFE, func_group,                  SPLITFACE 0 0 0 1 1,               1, true,  false
            HALF_LIFE, func_detail,                 WALL 0 0 0 1 1,                    2, false, true
            HALF_LIFE, func_detail_wall,            WALL 0 0 0 1 1,                    1, true,  false
            QUAKE2,    func_group,                  e1u1/wall 0 0 0 1 1 134217728 0 0, 1, true,  true
            QUAKE2,    func_group,                  e1u1/glass 0 0 0 1 1 1 16 0,       1, true,  true
            QUAKE2,    func_group,                  e1u1/glass 0 0 0 1 1 2 0 0,        3, false, false
            QUAKE2,    func_group,                  e1u1/vine 0 0 0 1 1 4 0 0,         1, true,  false
            QUAKE2,    func_group,                  e1u1/water 0 0 0 1 1 32 0 0,       3, false, false
            QUAKE2,    func_group,                  e1u1/water 0 0 0 1 1 32 32 0,      1, true,  false
            QUAKE2,    func_group,                  e1u1/sky1 0 0 0 1 1 0 4 0,         2, false, true
            QUAKE2,    func_group,                  e1u1/clip 0 0 0 1 1,               1, true,  false
            QUAKE2,    func_group,                  e1u1/clip 0 0 0 1 1 0 0 0,         2, false, true
            QUAKE2,    func_group,                  e1u1/skip 0 0 0 1 1,               1, true,  false
            QUAKE2,    func_group,                  e1u1/skip 0 0 0 1 1 0 512 0,       1, true,  false
            QUAKE2,    func_group,                  e1u1/skip 0 0 0 1 1 0 128 0,       2, false, true
            QUAKE2,    func_group,                  e1u1/trigger 0 0 0 1 1 32768 0 0,  1, true,  false
            QUAKE3,    func_group,                  common/caulk 0 0 0 1 1 0 4 0,      2, false, true
            QUAKE3,    func_group,                  common/caulk 0 0 0 1 1 134217728 4 0, 1, true, true
            QUAKE3,    func_group,                  common/weapclip 0 0 0 1 1 0 0 0,   1, true,  false
            QUAKE3,    func_group,                  common/areaportal 0 0 0 1 1 0 0 0, 1, true,  false
            QUAKE3,    func_detail,                 common/caulk 0 0 0 1 1 0 0 0,      1, true,  false
            """)
    void aBrushMeansWhatItsGameSays(
            Game game, String className, String side, int cells, boolean seenThrough, boolean solid) {
        Scene scene = compile(plugged(className, side), Sources.options(game));
        assertThat(scene.cellCount()).isEqualTo(cells);
        assertThat(MapCasesTest.sees(scene, 448, 64)).isEqualTo(seenThrough);
        assertThat(scene.requireGeometry().tree().leafAt(256, 64, 64).solid()).isEqualTo(solid);
        Closure.assertPortalsAndWallsCloseEachCell(scene);
        assertThat(Spec.parse("csg-portals").run(scene).matrix())
                .isEqualTo(Spec.parse("portal-flood").run(scene).matrix());
    }

    @Test
    void theUserDecidesWhetherLiquidsBlockSight() {
        Scene opaque = compile(plugged("func_group", "*water 0 0 0 1 1"), liquids(Game.QUAKE, true));
        assertThat(MapCasesTest.sees(opaque, 448, 64)).isFalse();
        assertThat(opaque.facts()).containsEntry("liquids_block_sight", true);
        assertThat(MapCasesTest.sees(
                        compile(plugged("func_group", "e1u1/water 0 0 0 1 1 32 0 0"), liquids(Game.QUAKE2, false)),
                        448,
                        64))
                .isTrue();
    }

    @Test
    void skyHasCellsOfItsOwn() {
        Geometry geometry = compile(plugged("func_group", "sky1 0 0 0 1 1")).requireGeometry();
        assertThat(geometry.cells())
                .filteredOn(Cell::sky)
                .containsExactly(geometry.cells().get(geometry.cellAt(256, 64, 64)));
    }

    @Test
    void aRoomWithNoEntityIsFilledUnlessNoRoomHasOne() {
        String twoRooms = plugged("func_group", PLAIN).replace(LIGHT, "");
        assertThat(compile(twoRooms).cellCount()).isOne();

        Scene deserted = compile(twoRooms.replace(START, ""));
        assertThat(deserted.cellCount()).isEqualTo(2);
        assertThat(deserted.warnings()).singleElement().asString().contains("no entity stands in open space");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            trans                                    | true  | true
            water                                    | true  | false
            nonsolid surfaceparm alphashadow         | true  | false
            detail                                   | true  | true
            fog                                      | false | true
            nomarks // surfaceparm trans             | false | true
            nomarks q3map_baseShader textures/x/pane | true  | true
            nomarks deformVertexes autoSprite2       | true  | true
            """)
    void aShaderMeansWhatItsScriptSays(String word, boolean seenThrough, boolean solid, @TempDir Path game)
            throws IOException {
        String script = "\ufeff/* textures/x/plug { surfaceparm trans } */\r\ntextures/x/pane{surfaceparm trans}\r\n"
                + "Textures/X/Plug\r\n{\r\n{ map $lightmap }\r\nsurfaceParm " + word + "\r\n}\r\n"
                + "textures/x/plug { surfaceparm lava }";
        Path archive = Files.write(
                game.resolve("pak0.pk3"),
                LevelFolder.pk3(Map.of("Scripts/x.shader", script.getBytes(StandardCharsets.UTF_8))));
        for (Path named : List.of(game, archive)) {
            Scene scene = compile(
                    plugged("func_group", "x/plug 0 0 0 1 1 0 0 0"),
                    new SourceOptions(Optional.of(Game.QUAKE3), Optional.of(named), false, Optional.empty()));
            assertThat(MapCasesTest.sees(scene, 448, 64)).isEqualTo(seenThrough);
            assertThat(scene.requireGeometry().tree().leafAt(256, 64, 64).solid())
                    .isEqualTo(solid);
        }
    }

    @Test
    void aQuake2TextureGivesItsFlagsToSidesThatHaveNone(@TempDir Path game) throws IOException {
        Path textures = Files.createDirectories(game.resolve("textures/e1u1"));
        Files.write(
                textures.resolve("Pane.wal"),
                new Bytes().zeros(88).ints(0x10, 2, 0).toArray());
        Files.writeString(textures.resolve("vine.wal_json"), "{\"contents\": [\"MIST\"], \"flags\": 0}");
        SourceOptions options = new SourceOptions(Optional.of(Game.QUAKE2), Optional.of(game), false, Optional.empty());
        assertThat(Stream.of("pane 0 0 0 1 1", "vine 0 0 0 1 1", "pane 0 0 0 1 1 0 0 0"))
                .extracting(side ->
                        compile(plugged("func_group", "e1u1/" + side), options).cellCount())
                .containsExactly(1, 1, 2);
    }

    @Test
    void saysOnceThatShadersWereTakenAsOpaque() {
        assertThat(compile(plugged("func_group", "common/caulk 0 0 0 1 1"), Sources.options(Game.QUAKE3))
                        .warnings())
                .singleElement()
                .asString()
                .contains("such as wall (1 in all), so they were taken as opaque");
    }

    @Test
    void whatIsNotFollowedIsRefusedByName() {
        assertThatThrownBy(() ->
                        compile(plugged("func_group", "common/antiportal 0 0 0 1 1"), Sources.options(Game.QUAKE3)))
                .hasMessageContainingAll("an antiportal", "give the .bsp");
        assertThatThrownBy(
                        () -> compile(plugged("func_group\" \"zhlt_transform\" \"2", PLAIN), Sources.WITHOUT_SHADERS))
                .hasMessageContainingAll("zhlt_transform", "give the .bsp");
        assertThatThrownBy(() -> compile(HALL + "$include other.map"))
                .hasMessageContainingAll("$include", "give the .bsp");
    }

    @Test
    void aCrackUnderAWallIsNoLeakButAHoleWithAFilmAcrossItIs() {
        String wall = box(512, 0, 0, 520, 128, 128, PLAIN);
        String floor = box(0, 0, -8, 512, 128, 0, PLAIN);
        String lifted = HALL.replace(floor, box(0, 0, -8, 768, 128, 0, PLAIN))
                .replace(wall, box(512, 0, 7, 520, 128, 128, PLAIN).replace(" 7 )", " 0.1 )"));
        assertThat(compile(lifted + START).warnings())
                .singleElement()
                .asString()
                .contains("a crack");

        String posts = box(512, 0, 0, 520, 32, 128, PLAIN)
                + box(7, 96, 0, 520, 128, 128, PLAIN).replace("( 7 ", "( 512.1 ");
        assertThatThrownBy(() -> compile(HALL.replace(wall, posts) + START)).hasMessageContaining("leaks");
    }

    @Test
    void anEditorsRemarkSettlesTheGame() {
        String skip = plugged("func_group", "skip 0 0 0 1 1");
        assertThatThrownBy(() -> compile(skip, Sources.WITHOUT_SHADERS))
                .hasMessageContaining("--game quake or half-life");
        assertThat(Stream.of("Quake", "Half-Life"))
                .extracting(game -> compile("// Game: " + game + "\n" + skip, Sources.WITHOUT_SHADERS)
                        .cellCount())
                .containsExactly(2, 1);
    }

    @Test
    void anExternalMapIsScaledThenTurnedThenMoved() throws IOException {
        Files.writeString(
                folder.resolve("plug.map"),
                "{\n\"classname\" \"worldspawn\"\n" + box(0, -32, 0, 64, 0, 64, PLAIN) + "}");
        String placed = HALL + START + LIGHT + """
                {
                "classname" "misc_external_map" "_external_map" "plug.map" "_external_map_classname" "func_group"
                "_external_map_scale" "2" "_external_map_angle" "90" "origin" "224 0 0"
                }
                """;
        Geometry geometry = compile(placed).requireGeometry();
        assertThat(Stream.of(223, 225, 287, 289))
                .extracting(x -> geometry.tree().leafAt(x, 127, 127).solid())
                .containsExactly(false, true, true, false);
        assertThatThrownBy(() -> compile(placed.replace("plug.map", "gone.map")))
                .hasMessageContainingAll("misc_external_map", "gone.map");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"\"a \\\"quoted\\\" } word\"", "\"two\nlines\"", "\"c:\\\" // a remark", "\"c:\\\" /* { */ # }"})
    void valuesAndCommentsHideWhatLooksLikeStructure(String value) {
        assertThat(compile("{\n\"message\" " + value + "\n" + HALL.substring(2) + START)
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
        assertThatThrownBy(() -> compile(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("hall")
                .hasMessageContaining(cause);
    }

    @Test
    void aDamagedFileIsRefusedOrGivesAClosedScene() {
        Random random = new Random(5);
        IntStream.range(0, 300).forEach(round -> damageAndCompile(random));
    }

    private static void damageAndCompile(Random random) {
        StringBuilder text = new StringBuilder(plugged("func_group", PLAIN));
        text.setCharAt(random.nextInt(text.length()), "0123456789-.e(){}\" \n/".charAt(random.nextInt(21)));
        text.setLength(random.nextInt(8) == 0 ? random.nextInt(text.length()) : text.length());
        try {
            Closure.assertPortalsAndWallsCloseEachCell(compile(text.toString()));
        } catch (BadInputException refusal) {
            assertThat(refusal).hasMessageContaining("hall");
        }
    }

    private static String plugged(String className, String side) {
        return HALL + START + LIGHT + "{\n\"classname\" \"" + className + "\"\n" + box(224, 0, 0, 288, 128, 128, side)
                + "}\n";
    }

    private static Scene compile(String text) {
        return compile(text, Sources.options(Game.QUAKE));
    }

    private static Scene compile(String text, SourceOptions options) {
        try {
            return MapFiles.compile(
                    Files.writeString(folder.resolve("hall.map"), text), CompileOptions.DEFAULTS, options);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static SourceOptions liquids(Game game, boolean block) {
        return new SourceOptions(Optional.of(game), Optional.empty(), true, Optional.of(block));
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
