package org.pvsbench.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pvsbench.harness.results.ResultsFolder;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.level.Levels;
import org.pvsbench.matrix.MatrixFiles;
import org.pvsbench.matrix.MatrixShape;
import org.pvsbench.testing.TestFiles;

/** Levels whose unit, tiling or rounding could decide the answer. */
class ThinCasesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "metres.csg, 6",
        "tiled-window.prt, 12",
        "halved-slit.prt, 12",
        "inverted-cell.prt, 20",
        "inverted-cell-more.prt, 20"
    })
    void everyPairIsVisible(String name, int pairs) throws IOException {
        Path level = TestFiles.smallCase("thin/" + name);
        MatrixShape shape = Levels.open(level.toString()).shape();
        for (String generator : List.of("portal-flood", "merged-flood", "exact")) {
            Path file = folder.resolve(generator + ".pvs");
            assertThat(CommandRun.of("solve", level, "-g", generator, "-o", file)
                            .status())
                    .isZero();
            assertThat(MatrixFiles.read(file, shape).pairCount()).as(generator).isEqualTo(pairs);
        }
        CommandRun run = CommandRun.of("certify", level, "--out", folder.resolve("truth"));
        assertThat(run.out())
                .as(run.err())
                .containsPattern("visible +" + pairs + " ")
                .containsPattern("undecided +0 ");
    }

    @Test
    void coarseCoordinatesLeaveDoubtUndecided() {
        CommandRun run =
                CommandRun.of("certify", TestFiles.smallCase("thin/far-away.prt"), "--work", 20_000, "--out", folder);
        assertThat(run.out()).as(run.err()).containsPattern("hidden +0\\R");
    }

    @ParameterizedTest
    @CsvSource({"l-shaped.prt, convex", "backwards.prt, wound the wrong way"})
    void aPortalThatRoundingCannotExplainIsRefusedByItsLine(String name, String cause) {
        CommandRun run = CommandRun.of("certify", TestFiles.smallCase("thin/" + name), "--out", folder);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(name + ": line 5", cause);
    }

    @Test
    void aComparisonInMetresFindsTheGapAndStoresItsClearance() throws IOException {
        Path level = TestFiles.smallCase("thin/metres.csg");
        CommandRun run = CommandRun.of("compare", level, "-g", "exact", "-o", folder, "--no-report", "--no-warm-up");
        StoredLevel stored = ResultsFolder.open(folder).levels().get(0);
        assertThat(stored.clearance()).isEqualTo(0.01 / 256);
        assertThat(stored.bracket()).extracting("lowerPairs", "upperPairs").containsExactly(6L, 6L);
        assertThat(run.out()).contains("clearance 0.0000390625");
    }

    @Test
    void theClearanceCanBeSetAndIsStored() throws IOException {
        Path level = TestFiles.smallCase("hairline.prt");
        CommandRun run = CommandRun.of("certify", level, "--clearance", "0.06", "--out", folder);
        assertThat(run.out()).containsPattern("visible +10 ").containsPattern("hidden +2");
        assertThat(Files.readString(folder.resolve("certificate.json")))
                .contains("0.06")
                .doesNotContain(Levels.open(level.toString()).hash());
        assertThat(CommandRun.of("info", level, "--clearance", "1e-15").err()).contains("rounding");
        assertThat(CommandRun.of("info", level, "--clearance", "0").err()).contains("more than 0");
    }
}
