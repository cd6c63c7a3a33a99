package org.pvsbench.proof.certify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.concurrent.CancellationException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.generator.Context;
import org.pvsbench.level.Levels;
import org.pvsbench.matrix.MatrixFiles;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.proof.certify.Certificate.Milestone;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.RandomScenes;
import org.pvsbench.testing.TestFiles;

class CertifierTest {
    private static final Scene ROOMS = Levels.open("builtin:rooms:cells=200");

    @ParameterizedTest
    @CsvSource({
        "zigzag,10",
        "zigzag-crlf,10",
        "zigzag-prt2,10",
        "zigzag-am,10",
        "zigzag-quake3,10",
        "zigzag-halflife,10",
        "hairline,12",
        "thin-cell,20",
        "coplanar,4",
        "round-portal,12",
        "one-cell,0"
    })
    void settlesTheCasesWhoseAnswersAreKnown(String name, long pairs) {
        Scene scene = Levels.open(TestFiles.smallCase(name + ".prt").toString());
        for (Certificate certificate : new Certificate[] {certify(scene, Budget.DEFAULT, 1), withoutFlood(scene)}) {
            assertThat(certificate.lower().pairCount()).isEqualTo(pairs);
            assertThat(certificate.upper()).isEqualTo(certificate.lower());
        }
    }

    @Test
    void settlesTheCorridor() {
        Certificate certificate = certify(Levels.open("builtin:corridor:cells=30"), Budget.DEFAULT, 1);
        assertThat(certificate.lower().pairCount()).isEqualTo(4 * 30 - 6);
        assertThat(certificate.undecidedPairs()).isZero();
    }

    @Property(seed = "11", tries = 25)
    void theExactSearchAloneReachesTheSameTruth(@ForAll long seed) {
        Scene scene = RandomScenes.scene(seed);
        Certificate alone = withoutFlood(scene);
        assertThat(alone.undecidedPairs()).isZero();
        assertThat(certify(scene, Budget.DEFAULT, 1).upper()).isEqualTo(alone.lower());
    }

    @Test
    void aBudgetOfWorkRepeatsOnAnyThreadsAndALargerOneOnlyNarrows() {
        Certificate whole = certify(ROOMS, Budget.DEFAULT, 1);
        Budget half = Budget.ofWork(last(whole).work() / 2);
        Certificate part = certify(ROOMS, half, 1);
        Certificate none = certify(ROOMS, Budget.ofWork(0), 1);
        assertThat(whole.undecidedPairs()).isZero();
        assertNarrower(whole, part);
        assertNarrower(part, none);
        Certificate parallel = certify(ROOMS, half, 3);
        assertThat(parallel.upper()).isEqualTo(part.upper());
        assertThat(parallel.witnesses()).isEqualTo(part.witnesses());
    }

    @Test
    void aBudgetOfNextToNoTimeStillGivesATrueBracket() {
        assertNarrower(certify(ROOMS, Budget.DEFAULT, 1), certify(ROOMS, Budget.ofSeconds(1e-9), 1));
    }

    @Test
    void theHistoryEndsAtTheBounds() {
        Certificate certificate = certify(ROOMS, Budget.ofWork(500), 1);
        assertThat(certificate.history())
                .map(step -> step.lowerPairs() - step.upperPairs())
                .hasSizeGreaterThan(2)
                .isSorted();
        assertThat(last(certificate).lowerPairs()).isEqualTo(certificate.lower().pairCount());
        assertThat(last(certificate).upperPairs()).isEqualTo(certificate.upper().pairCount());
    }

    @Test
    void canBeCancelled() {
        try (Context context = new Context(1, 1)) {
            context.cancel();
            assertThatThrownBy(() -> Certifier.certify(ROOMS.graph(), Budget.ofSeconds(60), context))
                    .isInstanceOf(CancellationException.class);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"e1m7", "dm3", "lq_e0m1", "e1m1"})
    void settlesRealLevelsAndKeepsAllPairsSeenByAnotherProgram(String name) throws IOException {
        Certificate certificate =
                certify(Levels.open(TestFiles.corpus("quake/" + name + ".prt").toString()), Budget.DEFAULT, 2);
        VisibilityMatrix seen = MatrixFiles.read(TestFiles.corpus("quake/" + name + ".seen.pvs"));
        assertThat(certificate.undecidedPairs()).isZero();
        assertThat(seen.minus(certificate.upper()).pairCount()).isZero();
    }

    private static void assertNarrower(Certificate inner, Certificate outer) {
        assertThat(outer.lower().minus(inner.lower()).pairCount()).isZero();
        assertThat(inner.upper().minus(outer.upper()).pairCount()).isZero();
        assertThat(inner.undecidedPairs()).isLessThan(outer.undecidedPairs());
    }

    private static Milestone last(Certificate certificate) {
        return certificate.history().get(certificate.history().size() - 1);
    }

    private static Certificate certify(Scene scene, Budget budget, int threads) {
        try (Context context = new Context(1, threads)) {
            return Certifier.certify(scene.graph(), budget, context);
        }
    }

    private static Certificate withoutFlood(Scene scene) {
        try (Context context = new Context(2, 1)) {
            return Certifier.certifyWithoutFlood(scene.graph(), Budget.DEFAULT, context);
        }
    }
}
