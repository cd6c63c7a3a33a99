package org.pvsbench.level.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.compile.CompileOptions;
import org.pvsbench.csg.BrushStack;
import org.pvsbench.csg.Material;
import org.pvsbench.generator.Spec;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.Levels;
import org.pvsbench.level.bsp.Game;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.TestFiles;

class MapCasesTest {
    @ParameterizedTest
    @ValueSource(strings = {"", "-windows", "-names", "-exponents", "-dialects", "-degenerate", "-origin-outside"})
    void theBafflesHideTheFarEnd(String variant) throws IOException {
        Scene scene = MapFiles.compile(
                TestFiles.smallCase("baffles" + variant + ".map"), CompileOptions.DEFAULTS, Sources.WITHOUT_SHADERS);
        assertThat(sees(scene, 384, 224)).isTrue();
        assertThat(sees(scene, 960, 64)).isFalse();
        assertThat(scene.hash()).isEqualTo(open("baffles.map").hash());
    }

    @Test
    void faultyBrushesAreNamedByLine() {
        assertThat(open("baffles.map").warnings()).isEmpty();
        assertThat(open("baffles-degenerate.map").warnings())
                .satisfiesExactly(
                        warning -> assertThat(warning).containsPattern("line \\d+: side dropped: it repeats"),
                        warning -> assertThat(warning).containsPattern("line \\d+: side dropped: its three points"),
                        warning -> assertThat(warning)
                                .containsPattern("line \\d+: brush dropped: the solid is not closed"));
    }

    @Test
    void detailHidesNothingUnlessAskedTo() throws IOException {
        Path file = TestFiles.smallCase("baffles-as-detail.map");
        assertThat(sees(open("baffles-as-detail.map"), 960, 64)).isTrue();
        assertThat(sees(MapFiles.compile(file, CompileOptions.parse("", true), Sources.options(Game.QUAKE)), 960, 64))
                .isFalse();
    }

    @Test
    void aSlitStaysOpen() {
        Scene scene = open("slit.map");
        assertThat(scene.cellCount()).isEqualTo(3);
        assertThat(sees(scene, 960, 64)).isTrue();
    }

    @Test
    void aLeakReplacesAnEarlierTrailButNoOtherFile(@TempDir Path folder) throws IOException {
        String level = Files.copy(TestFiles.smallCase("leak.map"), folder.resolve("leak.map"))
                .toString();
        Path trail = Files.writeString(folder.resolve("leak.pts"), "2\n1.5 2 3\n4 5 6\n");
        assertThatThrownBy(() -> Levels.open(level))
                .hasMessageEndingWith("leak.pts")
                .hasMessageNotContaining(trail.toString());
        assertThat(trail).hasContent("2\n1.5 2 3\n4 5 6\n");

        Files.writeString(trail, "1.0000 -2.0000 3.5000\n");
        assertThatThrownBy(() -> Levels.open(level)).hasMessageEndingWith(trail.toString());
        assertThat(trail).content().startsWith("64.0000 64.0000 32.0000");
    }

    @Test
    void aLeakNamesItsEntityAndLeavesATrailThroughOpenSpace(@TempDir Path folder) throws IOException {
        Path file = Files.copy(TestFiles.smallCase("leak.map"), folder.resolve("leak.map"));
        assertThatThrownBy(() -> Levels.open(file.toString()))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("leaks", "info_player_start at (64 64 32)", "leak.pts");

        List<Vector3d> trail = Files.readAllLines(folder.resolve("leak.pts")).stream()
                .map(line -> new Vector3d(Arrays.stream(line.split(" "))
                        .mapToDouble(Double::parseDouble)
                        .toArray()))
                .toList();
        BrushStack brushes = Sources.blueprint(file).stack();
        assertThat(trail)
                .startsWith(new Vector3d(64, 64, 32))
                .endsWith(brushes.bounds().min());
        for (int leg = 1; leg < trail.size(); leg++) {
            for (int step = 0; step < 200; step++) {
                assertThat(brushes.materialAt(trail.get(leg - 1).lerp(trail.get(leg), step / 200.0, new Vector3d())))
                        .isEqualTo(Material.AIR);
            }
        }
    }

    private static Scene open(String name) {
        return Levels.open(TestFiles.smallCase(name).toString());
    }

    /** From (64, 64, 32), where every case's player starts. */
    static boolean sees(Scene scene, double x, double y) {
        Geometry geometry = scene.requireGeometry();
        return Spec.parse("portal-flood")
                .run(scene)
                .matrix()
                .sees(geometry.cellAt(64, 64, 32), geometry.cellAt(x, y, 32));
    }
}
