package org.pvsbench.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.generator.Context;
import org.pvsbench.harness.results.certificate.CertificateFiles;
import org.pvsbench.level.Levels;
import org.pvsbench.matrix.MatrixFiles;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.proof.certify.Budget;
import org.pvsbench.proof.certify.Certificate;
import org.pvsbench.proof.certify.Certifier;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.TestFiles;

class CertifyCommandTest {
    private static final Path ZIGZAG = TestFiles.smallCase("zigzag.prt");
    private static final Path HAIRLINE = TestFiles.smallCase("hairline.prt");
    private static final String HEADER = "start_x,start_y,start_z,end_x,end_y,end_z,cells,portals\n";

    @TempDir
    Path folder;

    @Test
    void writesBoundsAndWitnessesThatVerify() throws IOException {
        CommandRun run = CommandRun.of("certify", ZIGZAG, "--out", folder);
        assertThat(run.status()).isZero();
        assertThat(run.out())
                .containsPattern("visible +10 ")
                .containsPattern("hidden +2")
                .containsPattern("undecided +0 ");
        assertThat(MatrixFiles.read(folder.resolve("upper.pvs")).pairCount()).isEqualTo(10);
        assertThat(verify(folder.resolve("witnesses.csv"), folder.resolve("lower.pvs"))
                        .status())
                .isZero();

        MatrixFiles.write(VisibilityMatrix.allVisible(4), folder.resolve("all.pvs"));
        CommandRun boast = verify(folder.resolve("witnesses.csv"), folder.resolve("all.pvs"));
        assertThat(boast.status()).isOne();
        assertThat(boast.out()).contains("2 of the 12 pairs");
    }

    @Test
    void aCertificateReadsBackExactlyAndOnlyForItsScene() throws IOException {
        Scene scene = Levels.open("builtin:slits");
        try (Context context = new Context(1, 1)) {
            Certificate certificate = Certifier.certify(scene.graph(), Budget.DEFAULT, context);
            CertificateFiles.write(certificate, scene, folder);
            assertThat(CertificateFiles.read(folder, scene)).isEqualTo(certificate);
        }
        assertThatThrownBy(() -> CertificateFiles.read(folder, Levels.open(ZIGZAG.toString())))
                .hasMessageContaining("scene hash");
    }

    @Test
    void keepsAnotherScenesCertificateUnlessToldOtherwise() throws IOException {
        assertThat(CommandRun.of("certify", ZIGZAG, "--out", folder).status()).isZero();
        assertThat(CommandRun.of("certify", ZIGZAG, "--out", folder, "--no-flood")
                        .status())
                .isZero();
        assertThat(CommandRun.of("certify", HAIRLINE, "--out", folder).status()).isEqualTo(2);
        assertThat(MatrixFiles.read(folder.resolve("lower.pvs")).pairCount()).isEqualTo(10);
        assertThat(CommandRun.of("certify", HAIRLINE, "--out", folder, "--overwrite")
                        .status())
                .isZero();
    }

    @Test
    void aSmallerBudgetDoesNotUndoAnEarlierRun() throws IOException {
        String level = "builtin:rooms:cells=60";
        assertThat(CommandRun.of("certify", level, "--out", folder).status()).isZero();
        VisibilityMatrix exact = MatrixFiles.read(folder.resolve("upper.pvs"));

        CommandRun hasty = CommandRun.of("certify", level, "--out", folder, "--no-flood", "--work", "0");
        assertThat(hasty.status()).isEqualTo(2);
        assertThat(hasty.err()).contains("leaves 0 pairs undecided", "--overwrite");
        assertThat(MatrixFiles.read(folder.resolve("upper.pvs"))).isEqualTo(exact);

        assertThat(CommandRun.of("certify", level, "--out", folder, "--no-flood", "--work", "0", "--overwrite")
                        .status())
                .isZero();
        assertThat(MatrixFiles.read(folder.resolve("upper.pvs"))).isNotEqualTo(exact);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "null", "{}", "my notes"})
    void keepsASummaryThatIsNotOne(String text) throws IOException {
        Path summary = Files.writeString(folder.resolve("certificate.json"), text);
        assertThat(CommandRun.of("certify", ZIGZAG, "--out", folder).err()).contains("--overwrite");
        assertThat(summary).hasContent(text);
    }

    @Test
    void saysHowMuchHeapAHugeLevelNeedsWithoutTheFlood() throws IOException {
        Path huge = Files.writeString(folder.resolve("huge.prt"), "PRT1\n1000000\n0\n");
        assertThat(CommandRun.of("certify", huge, "--no-flood", "--out", folder).err())
                .contains("1,000,000 cells", "at least 238419 MB");
    }

    @ParameterizedTest
    @CsvSource({"--work,-1", "--seconds,0", "--seconds,NaN"})
    void refusesABadBudget(String option, String value) {
        CommandRun run = CommandRun.of("certify", ZIGZAG, "--out", folder, option, value);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("budget");
    }

    @Test
    void namesTheRowOfAWitnessMovedIntoAWall() throws IOException {
        CommandRun run = verifyText(HEADER + "-1,16,64,1,16,64,0 1,0\n-1,40,64,1,40,64,0 1,0\n");
        assertThat(run.status()).isOne();
        assertThat(run.out()).contains("row 3: it does not pass 0.01 inside the edges of portal 0", "1 of 2 witnesses");
    }

    @Test
    void readsAFileAsASpreadsheetSavesIt() throws IOException {
        String text =
                "\uFEFFNote,Cells,Portals,start_x,start_y,start_z,end_x,end_y,end_z\r\n,,,\r\n\"a, b\",0 1,0,-1.0E+00, 16,64,1,16,64\r\n";
        assertThat(verifyText(text).out()).startsWith("1 of 1 witnesses hold");
        assertThat(verifyText(text.replace(',', ';')).out()).startsWith("1 of 1 witnesses hold");
    }

    @Test
    void namesTheCauseOfABadFile() throws IOException {
        for (List<String> fault : List.of(
                List.of("", "is empty"),
                List.of("x,y,z\n", "row 1: no column 'start_x'"),
                List.of(HEADER + "-1,5,16,64,1,16,64,0 1,0\n", "row 2: 9 values under a header of 8"),
                List.of(HEADER + "-1,16,64\n", "row 2: 3 values"),
                List.of(HEADER + "1e999,16,64,1,16,64,0 1,0\n", "row 2: start_x must be a number"),
                List.of(HEADER + "-1,16,64,1,16,64,0 x,0\n", "row 2: cells must be whole numbers"))) {
            CommandRun run = verifyText(fault.get(0));
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).contains("lines.csv", fault.get(1));
        }
    }

    private static CommandRun verify(Path witnesses, Path lower) {
        return CommandRun.of("verify-witnesses", ZIGZAG, witnesses, "--lower", lower);
    }

    private CommandRun verifyText(String text) throws IOException {
        return CommandRun.of("verify-witnesses", ZIGZAG, Files.writeString(folder.resolve("lines.csv"), text));
    }
}
