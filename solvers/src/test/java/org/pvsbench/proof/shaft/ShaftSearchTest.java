package org.pvsbench.proof.shaft;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pvsbench.generator.Context;
import org.pvsbench.level.Levels;
import org.pvsbench.matrix.MatrixFiles;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.proof.certify.Budget;
import org.pvsbench.proof.certify.Certificate;
import org.pvsbench.proof.certify.Certifier;
import org.pvsbench.proof.certify.MeshCertifier;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.MeshWitness;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.TestFiles;

class ShaftSearchTest {
    private static final String HOUSE = "builtin:town:triangles=1,cells=2";

    private static Certificate certify(Scene scene, Budget budget, int threads) {
        try (Context context = new Context(1, threads)) {
            return Certifier.certify(scene, budget, context);
        }
    }

    @Test
    void aBudgetOfWorkGivesTheSameOnAnyNumberOfThreads() throws IOException {
        Scene scene = Levels.open(HOUSE);
        Certificate one = certify(scene, Budget.ofWork(40_000), 1);
        Certificate three = certify(scene, Budget.ofWork(40_000), 3);
        assertThat(one.undecidedPairs()).isPositive();
        assertThat(one.last().work())
                .isBetween(40_000L, 50_000L)
                .isEqualTo(three.last().work());
        assertThat(three.upper()).isEqualTo(one.upper());
        assertThat(three.meshWitnesses()).isEqualTo(one.meshWitnesses());
    }

    @Test
    void noTimeProvesNothing() throws IOException {
        Scene scene = Levels.open(HOUSE);
        assertThat(certify(scene, Budget.ofSeconds(1e-12), 1).undecidedPairs())
                .isEqualTo(scene.shape().possiblePairs());
    }

    @Test
    void leadsAreSettledEitherWayAndAFalseWitnessIsNotTaken() throws IOException {
        Scene scene = Levels.open(TestFiles.smallCase("meshes/fused.obj").toString());
        Mesh mesh = scene.requireMesh();
        List<MeshWitness> offered = List.of(
                new MeshWitness(0, 0, new Vector3d(), 0.25, 0.25), new MeshWitness(0, 1, new Vector3d(), 0.25, 0.25));
        VisibilityMatrix claimed = MeshBounds.pairsOf(mesh, offered);
        try (Context context = new Context(1, 1)) {
            Certificate followed =
                    MeshCertifier.follow(mesh, certify(scene, Budget.ofWork(0), 1), claimed, offered, context);
            assertThat(followed.meshWitnesses()).containsExactly(offered.get(1));
            assertThat(followed.upper().targetsOf(0).stream()).containsExactly(1, 2, 3, 4);
            assertThat(followed.last().upperPairs()).isEqualTo(4);
        }
    }

    @ParameterizedTest
    @CsvSource({"munich, 10000000, 1.01", "classroom, 15000000, 1.1"})
    void aRealMeshKeepsAllThatAnotherProgramSaw(String name, long work, double mostRatio, @TempDir Path folder)
            throws IOException {
        Scene scene = Levels.open(TestFiles.corpus("meshes/" + name + ".obj.gz").toString());
        Certificate certificate = certify(scene, Budget.ofWork(work), 2);
        VisibilityMatrix seen;
        try (InputStream in =
                new GZIPInputStream(Files.newInputStream(TestFiles.corpus("meshes/" + name + ".seen.txt.gz")))) {
            Files.copy(in, folder.resolve("seen.txt"));
            seen = MatrixFiles.read(folder.resolve("seen.txt"), scene.shape());
        }
        assertThat(seen.minus(certificate.upper()).pairCount()).isZero();
        assertThat((double) certificate.upper().pairCount())
                .isLessThan(mostRatio * (double) certificate.lower().pairCount());
    }
}
