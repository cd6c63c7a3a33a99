package org.pvsbench.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.io.BadInputException;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.Gallery;

class LevelSearchTest {
    private static final byte[] LEVEL =
            Gallery.bsp("BSP29", Gallery.CLEAR_WATER).bytes();

    private final LevelFolder folder;

    LevelSearchTest(@TempDir Path path) {
        folder = new LevelFolder(path);
    }

    private List<String> expand(String argument) {
        String prefix = folder.path() + "/";
        return Levels.expand(List.of(prefix + argument)).stream()
                .map(level -> level.substring(prefix.length()))
                .toList();
    }

    @Test
    void amongLevelsOnlyAMeshWithViewCellsIsTaken() throws IOException {
        for (String name : List.of("one.bsp", "prop.obj", "town.obj.gz", "town.cells")) {
            folder.write(name, LEVEL);
        }

        assertThat(expand("")).containsExactly("one.bsp", "town.obj.gz");
        assertThat(expand("*.obj")).containsExactly("prop.obj");
    }

    @ParameterizedTest
    @ValueSource(strings = {"game.pak", "GAME.PK3"})
    void anArchiveStandsForItsLevelsAndHoldsTheirPortalFiles(String name) throws IOException {
        Map<String, byte[]> files = Map.of(
                "maps/two.bsp",
                LEVEL,
                "maps/One.BSP",
                LEVEL,
                "maps/one.prt",
                Gallery.PRT2.getBytes(StandardCharsets.UTF_8),
                "gfx.wad",
                new byte[3]);
        String archive = folder.write(name, name.endsWith(".pak") ? LevelFolder.pak(files) : LevelFolder.pk3(files));

        assertThat(expand(name)).containsExactly(name + ":maps/One.BSP", name + ":maps/two.bsp");
        assertThat(expand(name + ":maps/t*")).containsExactly(name + ":maps/two.bsp");
        Scene scene = Levels.open(archive + ":maps/one.bsp");
        assertThat(scene.name()).isEqualTo("One");
        assertThat(scene.facts()).containsEntry("portals_from", "one.prt (PRT2)");
        assertThat(scene.sourceFile().orElseThrow().read()).isEqualTo(LEVEL);
        assertThatThrownBy(() -> Levels.open(archive))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("stands for 2 levels");
        assertThatThrownBy(() -> Levels.open(archive + ":maps/six.bsp"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("the archive has no such file");
    }

    @Test
    void aFolderOrGlobGivesEachLevelOnce() throws IOException {
        for (String name : List.of(
                "a.bsp", "a.prt", "a.map", "b.map", "b.prt", "._a.bsp", "notes.txt", "deep/c.prt", "[x]/[d].bsp")) {
            folder.write(name, LEVEL);
        }
        folder.write("deep/pak0.pak", LevelFolder.pak(Map.of("maps/e.bsp", LEVEL, "maps/b_shell0.bsp", LEVEL)));

        assertThat(expand(""))
                .containsExactly("[x]/[d].bsp", "a.bsp", "b.map", "deep/c.prt", "deep/pak0.pak:maps/e.bsp");
        assertThat(expand("*.prt")).containsExactly("a.prt", "b.prt");
        assertThat(expand("**/*.p*")).containsExactly("a.prt", "b.prt", "deep/c.prt", "deep/pak0.pak:maps/e.bsp");
        assertThat(expand("[x]/[d].bsp")).containsExactly("[x]/[d].bsp");
        assertThat(expand("[x]/*")).containsExactly("[x]/[d].bsp");
    }

    @ParameterizedTest
    @CsvSource({
        "missing.bsp, no such file",
        "missing.pk3:maps/a.bsp, no such file",
        "missing.map, no such file",
        "*.bsp, no level is there",
        "'', no level is there",
        "[a.bsp, not a pattern"
    })
    void aNameThatLeadsNowhereIsRefused(String name, String cause) {
        assertThatThrownBy(() -> Levels.open(folder.path() + "/" + name))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void anArchiveMayComeFromWindowsOrMacOs() throws IOException {
        folder.write("a.zip", LevelFolder.pk3(Map.of("MAPS\\One.BSP", LEVEL, "__MACOSX/maps/._One.bsp", new byte[4])));

        assertThat(expand("a.zip")).containsExactly("a.zip:MAPS\\One.BSP");
        assertThat(expand("a.zip:maps/o*.bsp")).containsExactly("a.zip:MAPS\\One.BSP");
        assertThat(Levels.open(folder.path() + "/a.zip:maps/one.bsp").name()).isEqualTo("One");
    }

    @Test
    void aPortalFileIsFoundInAnyCase() throws IOException {
        String level = folder.write("ONE.BSP", LEVEL);
        folder.write("one.prt", Gallery.PRT2);

        assertThat(expand("")).containsExactly("ONE.BSP");
        assertThat(Levels.open(level).facts().get("portals_from")).asString().isEqualToIgnoringCase("one.prt (PRT2)");
    }

    @Test
    void aDamagedPortalFileSaysHowToDoWithoutIt() throws IOException {
        String level = folder.write("one.bsp", LEVEL);
        folder.write("one.prt", "");

        assertThat(Levels.open(level).warnings()).singleElement().asString().contains("one.prt: line 1", "left aside");
    }

    @Test
    void twoStarsIncludeTheFolderItself() throws IOException {
        folder.write("a.bsp", LEVEL);
        folder.write("deep/b.bsp", LEVEL);

        assertThat(expand("**/*.bsp")).containsExactly("a.bsp", "deep/b.bsp");
    }

    @Test
    void theTrailOfALeakIsNoLevel() throws IOException {
        folder.write("one.bsp", LEVEL);
        folder.write("one.leak.prt", "PRT1\n0\n0\n");

        assertThat(expand("*")).containsExactly("one.bsp");
    }
}
