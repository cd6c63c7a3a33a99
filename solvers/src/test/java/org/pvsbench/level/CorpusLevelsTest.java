package org.pvsbench.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pvsbench.level.LevelFolder.openings;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.TestFiles;

class CorpusLevelsTest {
    private final Path folder;

    CorpusLevelsTest(@TempDir Path folder) {
        this.folder = folder;
    }

    private static Scene open(String name) {
        return Levels.open(TestFiles.corpus(name).toString());
    }

    private Scene openAlone(String name) throws IOException {
        return Levels.open(
                Files.copy(TestFiles.corpus(name), folder.resolve("level.bsp")).toString());
    }

    /** The counts are those published with the corpus. */
    @ParameterizedTest
    @CsvSource({
        "quake/e1m7, 315, 32225",
        "quake/dm3, 694, 57342",
        "quake/lq_e0m1, 619, 43284",
        "quake/lq_e4m1, 370, 16490",
        "quake/e1m1, 1181, 160134",
        "quake/e1m4, 1624, 225816",
        "quake/lqdm13, 564, 131971",
        "quake/lq_e4m4, 3328, 1044777",
        "quake/lq_e3m6, 1213, 387477",
        "quake/lq_e3m4_struct, 6190,",
        "quake2/q2_lqdm1, 147, 9772",
        "quake2/q2_e1m1, 1047, 141423",
        "quake3/oa_dm1, 422, 38405",
        "quake3/oa_dm3, 911, 88736",
        "quake3/q3dm6ish, 247, 22342",
        "quake3/dm4ish, 641, 84768",
        "quake3/oa_dm5, 584, 79986",
        "quake3/oa_ctf2, 252,"
    })
    void aRealLevelOpensWithoutComplaint(String level, int cells, Long storedPairs) {
        Scene scene = open(level + ".bsp");
        assertThat(scene.warnings()).isEmpty();
        assertThat(scene.cellCount()).isEqualTo(cells);
        assertThat(scene.storedPvs().map(VisibilityMatrix::pairCount).orElse(null))
                .isEqualTo(storedPairs);
    }

    @Test
    void oneLevelInFiveFormatsHasTheSameFaces() {
        List<Scene> scenes = Levels.expand(List.of(TestFiles.corpus("formats").toString())).stream()
                .map(Levels::open)
                .toList();
        assertThat(scenes).hasSize(9).allMatch(scene -> scene.warnings().isEmpty());
        assertThat(scenes.stream().filter(scene -> scene.name().startsWith("example-")))
                .map(scene -> scene.requireGeometry().faces().size())
                .hasSize(5)
                .containsOnly(507);
    }

    @Test
    void rebuiltPortalsJoinTheSameCellsAsTheCompilers() throws IOException {
        Scene rebuilt = openAlone("quake/e1m1_opaquewater.bsp");
        assertThat(rebuilt.facts())
                .containsEntry("portals_from", "the tree")
                .containsEntry("liquids_block_sight", true);
        assertThat(joinedWidely(rebuilt)).isEqualTo(joinedWidely(open("quake/e1m1_opaquewater.bsp")));
    }

    @Test
    void sharedRowsGiveTheCompilersCellsNumberedAlike() throws IOException {
        Scene rebuilt = openAlone("quake/lq_e1m1.bsp");
        Scene compiled = open("quake/lq_e1m1.bsp");
        assertThat(compiled.facts()).containsEntry("portals_from", "lq_e1m1.prt (PRT2)");
        assertThat(rebuilt.cellCount()).isEqualTo(1282);
        assertThat(rebuilt.storedPvs()).isEqualTo(compiled.storedPvs());
        assertThat(openings(compiled).keySet()).containsAll(joinedWidely(rebuilt));
    }

    @ParameterizedTest
    @CsvSource({"e1m1, e1m1_opaquewater", "e1m1_opaquewater, e1m1"})
    void thePortalFileOfTheOtherCompileIsNoticed(String level, String portals) throws IOException {
        Files.copy(TestFiles.corpus("quake/" + portals + ".prt"), folder.resolve("level.prt"));
        assertThat(openAlone("quake/" + level + ".bsp").warnings())
                .singleElement()
                .asString()
                .contains("another compile");
    }

    /** Slivers aside. */
    private static Set<String> joinedWidely(Scene scene) {
        return openings(scene).entrySet().stream()
                .filter(opening -> opening.getValue() > 0.5)
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }
}
