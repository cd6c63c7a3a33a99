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

class ConvertCommandTest {
    @TempDir
    Path folder;

    private CommandRun convert(String from, String to) {
        return CommandRun.of("convert", folder.resolve(from), folder.resolve(to));
    }

    @Test
    void aLevelsMatrixGoesRoundAllFormats() throws IOException {
        Path first = Files.writeString(folder.resolve("a.txt"), "0 1 2\n0 1 2 3\n0 1 2 3\n1 2 3\n");

        assertThat(convert("a.txt", "b.pvs").out()).contains("4 cells, 10 visible pairs");
        assertThat(convert("b.pvs", "c.pvsz").err()).isEmpty();
        convert("c.pvsz", "d.txt");

        assertThat(folder.resolve("d.txt")).hasSameBinaryContentAs(first);
    }

    @Test
    void theTargetsOfTextAreAssumedAloudOrTakenFromTheLevel() throws IOException {
        Path text = Files.writeString(folder.resolve("a.txt"), "1\n0 2\n1\n\n");
        Path told = folder.resolve("told.pvsz");

        assertThat(convert("a.txt", "assumed.pvsz").err()).contains("3 were assumed", "--level");
        CommandRun.of("convert", text, told, "--level", TestFiles.smallCase("zigzag.prt"));

        assertThat(MatrixFiles.read(told).shape()).isEqualTo(MatrixShape.square(4));
    }

    @Test
    void nothingOfTheUsersIsLost() throws IOException {
        Files.writeString(folder.resolve("a.txt"), "0\n");
        Path notes = Files.writeString(folder.resolve("notes.txt"), "my notes");

        assertThat(convert("a.txt", "notes.txt").status()).isEqualTo(Subcommand.BAD_INPUT);
        assertThat(convert("a.txt", "a.txt").status()).isEqualTo(Subcommand.BAD_INPUT);
        assertThat(convert("a.txt", "a.csv").err()).contains("must end in .pvs, .pvsz or .txt");
        assertThat(notes).hasContent("my notes");
    }
}
