package org.pvsbench.harness.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.level.Levels;

class PublishedStudyTest {
    @ParameterizedTest
    @ValueSource(strings = {"study", "textbook", "meshes"})
    void opensWholeAndDescribesTodaysBuiltInScenes(String experiment) throws IOException {
        Path folder = Path.of("../results", experiment);
        ResultsFolder study = ResultsFolder.open(folder);

        assertThat(study.runs())
                .hasSize(Files.readAllLines(folder.resolve("runs.csv")).size() - 1);
        assertThat(study.levels())
                .filteredOn(level -> level.source().startsWith("builtin:"))
                .isNotEmpty()
                .allSatisfy(
                        level -> assertThat(Levels.open(level.source()).hash()).isEqualTo(level.hash()));
        assertThat(Files.readString(Path.of("../results/README.md")))
                .contains(study.levels().stream().map(StoredLevel::hash).toList());
        assertThat(Files.readAllLines(folder.resolve(".owner")))
                .as("the mark that lets the experiment run into this folder again")
                .startsWith(experiment);
    }
}
