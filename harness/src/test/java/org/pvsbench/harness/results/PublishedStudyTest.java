package org.pvsbench.harness.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.pvsbench.level.Levels;

class PublishedStudyTest {
    private static final Path STUDY = Path.of("../results/study");

    @Test
    void keepsTheMarkThatLetsItsCommandRunAgain() {
        assertThat(STUDY.resolve(".owner")).hasContent("study");
    }

    @Test
    void opensWholeAndDescribesTodaysBuiltInLevels() throws IOException {
        ResultsFolder study = ResultsFolder.open(STUDY);

        assertThat(study.runs())
                .hasSize(Files.readAllLines(STUDY.resolve("runs.csv")).size() - 1);
        assertThat(study.levels())
                .filteredOn(level -> level.source().startsWith("builtin:"))
                .isNotEmpty()
                .allSatisfy(
                        level -> assertThat(Levels.open(level.source()).hash()).isEqualTo(level.hash()));
    }
}
