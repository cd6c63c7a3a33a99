package org.pvsbench.harness.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pvsbench.harness.results.ResultsFolder;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.certificate.CertificateFiles;
import org.pvsbench.level.Levels;
import org.pvsbench.matrix.MatrixFiles;
import org.pvsbench.matrix.VisibilityMatrix;

/** What users stored with release 0.1.0 still opens, resumes and runs. The files' README says how they were made. */
class FirstReleaseTest {
    private static final Path FIXTURES = Path.of("src/test/resources/release-0.1.0");

    @TempDir
    Path folder;

    @BeforeEach
    void copyFixtures() throws IOException {
        try (Stream<Path> tree = Files.walk(FIXTURES)) {
            for (Path file : tree.skip(1).toList()) {
                Files.copy(file, at(FIXTURES.relativize(file).toString()));
            }
        }
    }

    private Path at(String name) {
        return folder.resolve(name);
    }

    private static void succeed(Object... arguments) {
        CommandRun run = CommandRun.of(arguments);
        assertThat(run.status()).as(run.out() + run.err()).isZero();
    }

    private Map<String, VisibilityMatrix> matricesByTrial() throws IOException {
        ResultsFolder results = ResultsFolder.open(at("results"));
        Map<String, VisibilityMatrix> matrices = new HashMap<>();
        for (Run run : results.runs()) {
            matrices.put(run.trial(), results.matrix(run).orElseThrow());
        }
        return matrices;
    }

    @Test
    void itsResultsOpenWhole() throws IOException {
        ResultsFolder results = ResultsFolder.open(at("results"));

        assertThat(matricesByTrial().values())
                .extracting(VisibilityMatrix::pairCount)
                .containsExactlyInAnyOrder(2010L, 512L, 3326L);
        assertThat(results.details(results.runs().get(0))).isPresent();
        assertThat(results.bounds(results.level("rooms")).orElseThrow().lower().pairCount())
                .isEqualTo(1988);
        assertThat(results.scene(results.level("rooms")).orElseThrow().hash())
                .isEqualTo(results.level("rooms").hash());
    }

    /** Other code solves every trial again, which also runs the old plug-in jar. */
    @Test
    void itsResultsResumeToTheSameMatrices() throws IOException {
        Map<String, VisibilityMatrix> before = matricesByTrial();

        succeed("run", at("sweep.toml"), "--out", at("results"));

        assertThat(matricesByTrial()).isEqualTo(before);
        assertThat(at("results/trials")).isDirectoryNotContaining("glob:**.pvs");
    }

    @Test
    void itsBaselinePassesTheSameMethodsAndFailsAWorseOne() throws IOException {
        Path baseline = at("baseline");
        succeed("check", at("sweep.toml"), "--baseline", baseline, "--out", at("same"));

        Path sweep = Files.writeString(
                at("sweep.toml"), Files.readString(at("sweep.toml")).replace("lines = 2", "lines = 1"));
        assertThat(CommandRun.of("check", sweep, "--baseline", baseline, "--out", at("worse"))
                        .status())
                .isEqualTo(Subcommand.FAULT_FOUND);
    }

    @Test
    void itsCertificateOpensVerifiesAndMayBeMadeAgain() throws IOException {
        Path level = at("rooms.prt");
        VisibilityMatrix exact = MatrixFiles.read(at("certificate/upper.pvs"));

        assertThat(CertificateFiles.read(at("certificate"), Levels.open(level.toString()))
                        .lower())
                .isEqualTo(exact);
        succeed("verify-witnesses", level, at("certificate/witnesses.csv"), "--lower", at("certificate/lower.pvs"));
        succeed("certify", level, "--out", at("certificate"));
        assertThat(MatrixFiles.read(at("certificate/upper.pvs"))).isEqualTo(exact);
    }
}
