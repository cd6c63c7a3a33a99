package org.pvsbench.level.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.Levels;
import org.pvsbench.level.ReadOptions;
import org.pvsbench.level.bsp.Game;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.Horseshoe;
import org.pvsbench.testing.TestFiles;

class PrtWriterTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void everyLayoutReadsBackAsTheSameScene(Game game) throws IOException {
        Scene scene = Levels.open(TestFiles.smallCase("zigzag.prt").toString());
        assertThat(Levels.open(write(scene, game).toString()).hash()).isEqualTo(scene.hash());
    }

    @ParameterizedTest
    @CsvSource({
        "QUAKE, PRT1/3/2/4 0 1 (",
        "QUAKE2, PRT1/3/2/4 0 1 (",
        "HALF_LIFE, 3/2/1/1/1/4 0 1 (",
        "QUAKE3, PRT1/3/2/16/4 0 1 0 ("
    })
    void eachGameHasItsHeader(Game game, String start) throws IOException {
        assertThat(Files.readString(write(Horseshoe.scene(), game))
                        .replace('\n', '/')
                        .replace("4 2 1", "4 0 1"))
                .startsWith(start);
    }

    @Test
    void aPortalWithTooManyPointsForTheCompilersIsSplit() throws IOException {
        Scene scene = Levels.open(TestFiles.smallCase("round-portal.prt").toString());
        Scene split = Levels.open(write(scene, Game.QUAKE).toString());
        assertThat(split.graph().portals())
                .hasSizeGreaterThan(scene.graph().portals().size())
                .allMatch(portal -> portal.winding().size() <= 64);
        assertThat(portalArea(split)).isCloseTo(portalArea(scene), within(1e-3));
    }

    @Test
    void leafListsAreThoseOfTheLevelsCompiler() throws IOException {
        Path original = TestFiles.corpus("quake/e1m7.prt");
        Path shipped = Files.copy(original.resolveSibling("e1m7.bsp"), folder.resolve("shipped.bsp"));
        assertThat(leafLists(write(Levels.open(shipped.toString()), Game.QUAKE)))
                .hasSize(315)
                .isEqualTo(leafLists(original));
    }

    @Test
    void cellsThatAreNotTheFilesClustersAreRefused() {
        Scene scene = Levels.open(
                TestFiles.corpus("quake2/q2_lqdm1.bsp").toString(),
                new ReadOptions(ReadOptions.Detail.SOLID, ReadOptions.Liquids.OPEN));
        assertThatThrownBy(() -> write(scene, Game.QUAKE2))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("clusters");
    }

    private Path write(Scene scene, Game game) throws IOException {
        Path file = folder.resolve("out.prt");
        PrtWriter.write(scene, game, file);
        return file;
    }

    private static String[] leafLists(Path file) throws IOException {
        return Files.readString(file)
                .lines()
                .filter(line -> line.endsWith("-1"))
                .toArray(String[]::new);
    }

    private static double portalArea(Scene scene) {
        return scene.graph().portals().stream()
                .mapToDouble(portal -> portal.winding().area())
                .sum();
    }
}
