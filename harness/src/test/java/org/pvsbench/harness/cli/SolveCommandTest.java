package org.pvsbench.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pvsbench.level.Levels;
import org.pvsbench.matrix.MatrixBuilder;
import org.pvsbench.matrix.MatrixFiles;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.testing.TestFiles;

class SolveCommandTest {
    private static final Path ZIGZAG = TestFiles.smallCase("zigzag.prt");

    @TempDir
    Path folder;

    private VisibilityMatrix solve(String spec) throws IOException {
        Path file = folder.resolve("new folder/answer.pvs");
        assertThat(CommandRun.of("solve", ZIGZAG, "-g", spec, "-o", file).status())
                .isZero();
        return MatrixFiles.read(file);
    }

    @Test
    void writesTheMatrix() throws IOException {
        VisibilityMatrix matrix = solve("portal-flood");
        assertThat(matrix.pairCount()).isEqualTo(10);
        assertThat(matrix.sees(0, 3)).isFalse();
    }

    @Test
    void symmetryIsByAndForAConservativeMethodAndElseByOr() throws IOException {
        MatrixBuilder lopsided = new MatrixBuilder(4);
        lopsided.add(0, 1);
        lopsided.add(1, 0);
        lopsided.add(0, 2);
        MatrixFiles.write(lopsided.build(), folder.resolve("lopsided.pvs"));
        String spec = "external:pvs=" + folder.resolve("lopsided.pvs");

        assertThat(solve(spec).pairCount()).isEqualTo(3);
        assertThat(solve(spec + ",symmetric=true,guarantee=conservative").pairCount())
                .isEqualTo(2);
        assertThat(solve(spec + ",symmetric=true,guarantee=sampled").pairCount())
                .isEqualTo(4);
    }

    @Test
    void writesIntoACopyOfTheLevelAndWarnsOfASampler() throws IOException {
        Path level = folder.resolve("level.bsp");
        Path copy = folder.resolve("copy.bsp");
        CommandRun.of("export", "builtin:corridor:cells=6", "-o", level);
        byte[] original = Files.readAllBytes(level);

        CommandRun run = CommandRun.of("solve", level, "-g", "guided-lines:lines=5000", "-o", copy);

        assertThat(run.err()).contains("guided-lines is not conservative");
        assertThat(Levels.open(copy.toString()).storedPvs().orElseThrow().pairCount())
                .isEqualTo(18);
        assertThat(CommandRun.of("solve", level, "-o", copy).err()).doesNotContain("conservative", "--force");

        Path other = folder.resolve("other.bsp");
        CommandRun.of("export", "builtin:corridor:cells=7", "-o", other);
        assertThat(CommandRun.of("solve", other, "-o", Files.write(folder.resolve("theirs.bsp"), original))
                        .err())
                .contains("--force");
        assertThat(level).hasBinaryContent(original);
    }

    @Test
    void aLevelTakesItsFirstPvsInPlaceButKeepsItsCompilers() throws IOException {
        Path fresh = Files.copy(TestFiles.smallCase("compiled/ambient.bsp"), folder.resolve("fresh.bsp"));
        assertThat(CommandRun.of("solve", fresh, "-o", fresh).status()).isZero();
        assertThat(Levels.open(fresh.toString()).storedPvs()).isPresent();

        Path byPeer = TestFiles.smallCase("compiled/ambient-by-peer.bsp");
        Path finished = Files.copy(byPeer, folder.resolve("finished.bsp"));
        assertThat(CommandRun.of("solve", finished, "-o", finished).err()).contains("--force");
        assertThat(finished).hasSameBinaryContentAs(byPeer);
    }

    @Test
    void refusesWhatItCannotDo() {
        assertThat(CommandRun.of("solve", ZIGZAG, "-o", folder.resolve("x.csv")).err())
                .contains(".pvs, .pvsz, .txt or .bsp");
        assertThat(CommandRun.of("solve", ZIGZAG, "-o", folder.resolve("x.bsp")).err())
                .contains("not read from a .bsp");
        assertThat(CommandRun.of("solve", ZIGZAG, "-g", "id-buffer", "-o", folder.resolve("x.pvs"))
                        .err())
                .contains("needs the walls");
        assertThat(folder).isEmptyDirectory();
    }
}
