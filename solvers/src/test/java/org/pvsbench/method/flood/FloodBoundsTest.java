package org.pvsbench.method.flood;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Spec;
import org.pvsbench.level.Levels;
import org.pvsbench.matrix.MatrixFiles;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.proof.certify.Budget;
import org.pvsbench.proof.certify.Certifier;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.RandomScenes;
import org.pvsbench.testing.TestFiles;

/** The floods between their bounds: proven lines of sight below, coarser floods and other compilers above. */
class FloodBoundsTest {
    @Property(seed = "1", tries = 25)
    void eachFloodHoldsTheFinerOnesAndEveryLineOfSight(@ForAll long seed) {
        Scene scene = RandomScenes.scene(seed);
        VisibilityMatrix witnessed;
        try (Context context = new Context(seed, 1)) {
            witnessed = Certifier.certifyWithoutFlood(scene.graph(), Budget.DEFAULT, context)
                    .lower();
        }

        assertNested(
                witnessed,
                solve("portal-flood", scene),
                solve("portal-flood:clip=target", scene),
                solve("portal-flood:clip=none", scene));
        assertNested(witnessed, solve("merged-flood", scene));
        assertNested(witnessed, solve("textbook-flood", scene));
        assertNested(solve("ray-sampling:rays=64", scene), solve("portal-flood", scene));
    }

    @ParameterizedTest
    @CsvSource({
        "quake/e1m7, 0",
        "quake/dm3, 0",
        "quake/lq_e0m1, 0",
        "quake/lq_e4m1, 0",
        "quake/e1m1_opaquewater, 0",
        "quake/e1m1, 0",
        "quake/e1m4, 0",
        "quake/lq_e1m1, 0",
        "quake/lqdm13, 0",
        "quake2/q2_lqdm1, 0",
        "quake2/q2_e1m1, 0",
        "quake3/oa_dm1, 0.02",
        "quake3/oa_dm3, 0.02",
        "quake3/dm4ish, 0.02"
    })
    void realLevelsKeepEverySeenPairAndAreNoLooserThanTheirCompilers(String level, double allowance)
            throws IOException {
        Scene scene = Levels.open(TestFiles.corpus(level + ".bsp").toString());
        VisibilityMatrix seen = MatrixFiles.read(TestFiles.corpus(level + ".seen.pvs"));
        VisibilityMatrix flood = solve("portal-flood", scene);

        assertNested(seen, flood);
        assertNested(seen, solve("merged-flood", scene));
        assertThat(flood).isEqualTo(flood.transposed());
        assertThat((double) flood.pairCount())
                .isLessThanOrEqualTo(
                        (1 + allowance) * scene.storedPvs().orElseThrow().pairCount());
    }

    @ParameterizedTest
    @ValueSource(strings = {"quake3/q3dm6ish", "quake3/oa_dm5"})
    void levelsWhoseStoredPvsHasHolesKeepEverySeenPair(String level) throws IOException {
        Scene scene = Levels.open(TestFiles.corpus(level + ".bsp").toString());

        assertNested(MatrixFiles.read(TestFiles.corpus(level + ".seen.pvs")), solve("portal-flood", scene));
    }

    @ParameterizedTest
    @ValueSource(strings = {"portal-flood", "portal-flood:clip=none", "merged-flood"})
    void threadsChangeNothingOnARealLevel(String flood) {
        Scene scene = Levels.open(TestFiles.corpus("quake/dm3.prt").toString());

        assertThat(List.of(2, 7))
                .allSatisfy(threads -> assertThat(solve(flood, scene, threads)).isEqualTo(solve(flood, scene, 1)));
    }

    private static void assertNested(VisibilityMatrix... finestFirst) {
        for (int i = 1; i < finestFirst.length; i++) {
            assertThat(finestFirst[i - 1].minus(finestFirst[i]).pairCount())
                    .as("pairs that matrix %d lacks", i)
                    .isZero();
        }
    }

    private static VisibilityMatrix solve(String spec, Scene scene) {
        return solve(spec, scene, 2);
    }

    private static VisibilityMatrix solve(String spec, Scene scene, int threads) {
        try (Context context = new Context(1, threads)) {
            return Spec.parse(spec).run(scene, context).matrix();
        }
    }
}
