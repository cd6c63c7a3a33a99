package org.pvsbench.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pvsbench.matrix.MatrixFiles;
import org.pvsbench.matrix.MatrixShape;
import org.pvsbench.testing.TestFiles;

class LevelBatchTest {
    private static final Path ZIGZAG = TestFiles.smallCase("zigzag.prt");
    private static final Path HAIRLINE = TestFiles.smallCase("hairline.prt");

    @TempDir
    Path folder;

    @Test
    void certifiesEachLevelThoughOneIsBad() throws IOException {
        CommandRun run = CommandRun.of("certify", ZIGZAG, TestFiles.smallCase("cut-short.prt"), HAIRLINE, "-o", folder);
        assertThat(run.status()).isEqualTo(Subcommand.BAD_INPUT);
        assertThat(run.err()).contains("cut-short.prt");
        assertThat(pairsIn("zigzag")).isEqualTo(10);
        assertThat(pairsIn("hairline")).isEqualTo(12);
    }

    @Test
    void levelsOfOneNameDoNotReplaceEachOther() throws IOException {
        Path twin = Files.copy(HAIRLINE, folder.resolve("zigzag.prt"));
        Path data = folder.resolve("data");
        assertThat(CommandRun.of("export", ZIGZAG, twin, "-o", data.resolve("{level}.json"))
                        .status())
                .isZero();
        assertThat(data.toFile().list((parent, name) -> name.matches("zigzag.*\\.json")))
                .hasSize(2);
    }

    @Test
    void severalLevelsCannotShareOneFile() {
        CommandRun run = CommandRun.of("export", ZIGZAG, HAIRLINE, "-o", folder.resolve("one.json"));
        assertThat(run.status()).isEqualTo(Subcommand.BAD_INPUT);
        assertThat(run.err()).contains("{level}");
        assertThat(folder).isEmptyDirectory();
    }

    private long pairsIn(String name) throws IOException {
        return MatrixFiles.read(folder.resolve(name).resolve("lower.pvs"), MatrixShape.square(4))
                .pairCount();
    }
}
