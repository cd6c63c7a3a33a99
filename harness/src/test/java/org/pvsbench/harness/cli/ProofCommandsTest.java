package org.pvsbench.harness.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.harness.results.BoundFile;
import org.pvsbench.level.Levels;
import org.pvsbench.matrix.MatrixFiles;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.testing.TestFiles;

/** {@code certify --proof} and {@code verify-proof} on both kinds of scene, and the other proof commands on meshes. */
class ProofCommandsTest {
    private static final Path FUSED = TestFiles.smallCase("meshes/fused.obj");
    private static final Path PINHOLE = TestFiles.smallCase("meshes/pinhole.obj");

    @TempDir
    Path folder;

    private void certify(Path scene) {
        assertThat(CommandRun.of("certify", scene, "--out", folder, "--proof").status())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({"meshes/fused.obj, '4 pairs are visible, 1 are hidden'", "zigzag.prt, '10 pairs are visible, 2 are'"})
    void aProofHoldsForItsOwnBoundsOnly(String name, String verdict) throws IOException {
        Path scene = TestFiles.smallCase(name);
        certify(scene);
        CommandRun run = CommandRun.of("verify-proof", scene, folder);
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains(verdict);

        VisibilityMatrix lower =
                BoundFile.LOWER.read(folder, Levels.open(scene.toString()).shape());
        BoundFile.LOWER.write(VisibilityMatrix.allVisible(lower.shape()), folder);
        assertThat(CommandRun.of("verify-proof", scene, folder).status()).isOne();

        BoundFile.LOWER.write(lower.minus(lower), folder);
        BoundFile.UPPER.write(lower.minus(lower), folder);
        assertThat(CommandRun.of("verify-proof", scene, folder).status()).isOne();
    }

    @ParameterizedTest
    @CsvSource({"meshes/fused.obj, proof.txt.gz", "zigzag.prt, proof.bin"})
    void aProofIsNeitherLostUnaskedNorLeftStale(String name, String proof) throws IOException {
        Path scene = TestFiles.smallCase(name);
        certify(scene);
        assertThat(CommandRun.of("certify", scene, "--out", folder).err()).contains("would be lost");
        byte[] bytes = Files.readAllBytes(folder.resolve(proof));
        Files.write(folder.resolve(proof), Arrays.copyOf(bytes, bytes.length / 2));
        assertThat(CommandRun.of("verify-proof", scene, folder).status()).isOne();

        assertThat(CommandRun.of("certify", scene, "--out", folder, "--overwrite")
                        .status())
                .isZero();
        CommandRun run = CommandRun.of("verify-proof", scene, folder);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("certify --proof");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "patch 1 \\d+>patch 1 0",
                "patch 1 \\d+>empty",
                "cell 0.*\\n>",
                "cell 0>cell 1",
                "hides 1 0>hides 1 9",
                "sides 2>sides 1",
                "faces>what"
            })
    void aChangedProofOfAMeshFails(String change) throws IOException {
        certify(FUSED);
        Path file = folder.resolve("proof.txt.gz");
        String text;
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            text = new String(in.readAllBytes(), UTF_8);
        }
        List<String> sides = List.of(change.split(">", -1));
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
            out.write(text.replaceFirst(sides.get(0), sides.get(1)).getBytes(UTF_8));
        }
        CommandRun run = CommandRun.of("verify-proof", FUSED, folder);
        assertThat(run.status()).isOne();
        assertThat(run.out()).contains("triangle 0 is called hidden without a proof");
    }

    @ParameterizedTest
    @CsvSource({"meshes/fused.obj, upper.pvs", "zigzag.prt, upper.pvsz"})
    void aTrueBoundDoesNotVouchForAFalseOneInTheOtherFormat(String name, String copy) throws IOException {
        Path scene = TestFiles.smallCase(name);
        certify(scene);
        VisibilityMatrix upper =
                BoundFile.UPPER.read(folder, Levels.open(scene.toString()).shape());
        MatrixFiles.write(upper, folder.resolve(copy));
        assertThat(CommandRun.of("verify-proof", scene, folder).status()).isZero();

        MatrixFiles.write(upper.minus(upper), folder.resolve("upper.pvs"));
        CommandRun run = CommandRun.of("verify-proof", scene, folder);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("upper.pvs: differs from upper.pvsz");
    }

    @ParameterizedTest
    @CsvSource({"clearance, 1e-6", "cells, 99", "targets, 99"})
    void aSummaryThatMisstatesTheSceneFails(String key, String value) throws IOException {
        Path scene = TestFiles.smallCase("zigzag.prt");
        certify(scene);
        Path file = folder.resolve("certificate.json");
        Files.writeString(file, Files.readString(file).replaceFirst("(\"" + key + "\" : )[^,]+", "$1" + value));
        CommandRun run = CommandRun.of("verify-proof", scene, folder);
        assertThat(run.status()).isOne();
        assertThat(run.out()).contains("another clearance or size");
    }

    @Test
    void aProofIsRefusedForOtherRules() {
        certify(FUSED);
        assertThat(CommandRun.of("verify-proof", FUSED, folder, "--back-faces", "cull")
                        .err())
                .contains("scene hash");
    }

    @Test
    void aMeshWitnessHoldsOnlyThroughThePinhole() throws IOException {
        certify(PINHOLE);
        assertThat(CommandRun.of(
                                "verify-witnesses",
                                PINHOLE,
                                folder.resolve("witnesses.csv"),
                                "--lower",
                                folder.resolve("lower.pvsz"))
                        .status())
                .isZero();
        Path file = Files.writeString(folder.resolve("mine.csv"), """
                viewer,triangle,start_x,start_y,start_z,u,v
                0,0,0,0,0,0.5,0.25
                0,0,0,0.01,0,0.5,0.25
                0,0,0.1,0,0,0.5,0.25
                0,0,0,0,0,0.5,0.5
                0,9,0,0,0,0.5,0.25
                """);
        CommandRun run = CommandRun.of("verify-witnesses", PINHOLE, file);
        assertThat(run.status()).isOne();
        assertThat(run.out())
                .containsPattern("row 3: triangle \\d stops it")
                .contains("row 4: it does not start in", "row 5: it does not end inside", "row 6: the mesh has no")
                .contains("1 of 5 witnesses hold");
    }

    @Test
    void anAuditOfAMeshShowsHolesAndWaste() throws IOException {
        Path answer = Files.writeString(folder.resolve("answer.txt"), "0 1 2 3\n");
        Path holes = folder.resolve("holes.csv");
        CommandRun run = CommandRun.of("audit", FUSED, "--pvs", answer, "--out", holes);
        assertThat(run.status()).isOne();
        assertThat(run.out()).containsPattern("0 +4 +right").contains("Holes: 1 visible pair", "Waste: 1 of its 4");
        assertThat(CommandRun.of("verify-witnesses", FUSED, holes).out()).contains("1 of 1 witnesses hold");
        assertThat(CommandRun.of("audit", FUSED, "--pvs", answer, "--accept", holes)
                        .status())
                .isZero();
        assertThat(CommandRun.of("audit", FUSED, "--pvs", answer, "--work", "0").out())
                .contains("Undecided");
        assertThat(CommandRun.of("audit", FUSED, "--pvs", answer, "--work", "0", "--witnesses", holes)
                        .status())
                .isOne();
    }
}
