package org.pvsbench.level.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pvsbench.generator.Spec;
import org.pvsbench.level.Levels;
import org.pvsbench.level.ReadOptions;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.TestFiles;

/** Sources whose answers come from their games' own compilers. */
class SourceCasesTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            game-guess,                quake,     true,  64,   64, 704, true
            omitbrushes,               quake,     true,  64,   64, 704, true
            super-detail,              quake,     true,  -128, 0,  128, true
            region,                    quake,     true,  64,   64, 384, true
            external-map,              quake,     true,  64,   64, 704, true
            hairline-crack,            quake,     true,  64,   64, 704, true
            q2-see-through-flags,      quake2,    true,  64,   64, 704, true
            q2-skip-first-side-detail, quake2,    true,  -128, 0,  128, true
            q2-common-folder,          quake2,    true,  -128, 0,  128, true
            q3-detail-not-first,       quake3,    true,  -128, 0,  128, true
            quake3/maps/glass,         quake3,    true,  -128, 0,  128, true
            hl-tool-textures,          half-life, false, 64,   64, 704, true
            hl-water,                  half-life, true,  64,   64, 704, true
            hl-detail-level,           half-life, true,  64,   64, 704, true
            hl-entity-on-floor,        half-life, false, 64,   64, 704, false
            """)
    void isReadAsItsCompilerReadsIt(String name, String game, boolean showsGame, int x, int y, int farX, boolean seen) {
        String level = TestFiles.smallCase("sources/" + name + ".map").toString();
        Scene scene = Levels.open(level, ReadOptions.DEFAULTS.with(ReadOptions.GAME, game));
        Geometry geometry = scene.requireGeometry();
        int near = geometry.cellAt(x, y, 32);
        int far = geometry.cellAt(farX, y, 32);
        assertThat(new int[] {near, far}).doesNotContain(BspTree.NO_CELL);
        assertThat(Spec.parse("portal-flood").run(scene).matrix().sees(near, far))
                .isEqualTo(seen);
        if (showsGame) {
            assertThat(Levels.open(level).hash()).isEqualTo(scene.hash());
        } else {
            assertThatThrownBy(() -> Levels.open(level)).hasMessageContaining("--game quake or half-life");
        }
    }

    @Test
    void aRegionEndsTheLevel() {
        Scene scene = Levels.open(TestFiles.smallCase("sources/region.map").toString());
        assertThat(scene.requireGeometry().cellAt(704, 64, 32)).isEqualTo(BspTree.NO_CELL);
        assertThat(scene.warnings()).isEmpty();
    }

    @Test
    void aCrackThatTheCompilerShutsIsShutAndNamed() {
        Scene scene =
                Levels.open(TestFiles.smallCase("sources/hairline-crack.map").toString());
        assertThat(scene.warnings()).singleElement().asString().contains("a crack at 768 64 64");
        assertThat(scene.requireGeometry().cellAt(776, 64.025, 64)).isEqualTo(BspTree.NO_CELL);
    }

    @Test
    void aSourceThatNeedsShadersIsRefusedWithoutThem(@TempDir Path folder) throws IOException {
        Path game = TestFiles.smallCase("sources/quake3");
        String level = Files.copy(game.resolve("maps/glass.map"), folder.resolve("glass.map"))
                .toString();
        assertThatThrownBy(() -> Levels.open(level)).hasMessageContainingAll("base/glass", "--shaders none");
        assertThat(cellsWith(level, "none")).isEqualTo(2);
        for (String named : new String[] {"", "scripts", "scripts/base.shader"}) {
            assertThat(cellsWith(level, game.resolve(named).toString())).isOne();
        }
        assertThatThrownBy(() -> cellsWith(level, folder.toString())).hasMessageContaining("holds no shader scripts");
        assertThatThrownBy(() -> cellsWith(level, "missing")).hasMessageContaining("missing: no such file");
    }

    private static int cellsWith(String level, String shaders) {
        return Levels.open(level, ReadOptions.DEFAULTS.with(ReadOptions.SHADERS, shaders))
                .cellCount();
    }
}
