package org.pvsbench.method.exact;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Generator;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Settings;
import org.pvsbench.level.Levels;
import org.pvsbench.method.flood.Clip;
import org.pvsbench.method.flood.PortalFlood;
import org.pvsbench.proof.certify.Budget;
import org.pvsbench.proof.certify.Certifier;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.RandomScenes;
import org.pvsbench.testing.TestFiles;

class ExactPvsTest {
    @Property(seed = "7", tries = 15)
    void hasExactlyThePairsThatHaveWitnesses(@ForAll long seed) {
        assertEqualsCertificate(RandomScenes.scene(seed));
    }

    @Test
    void withNoBudgetItIsTheFloodAndSaysWhatIsUndecided() {
        Scene scene = Levels.open("builtin:rooms:cells=200");
        Result cutShort = solve(scene, "work=0");
        Result whole = solve(scene, "");
        try (Context context = new Context(1, 1)) {
            assertThat(cutShort.matrix())
                    .isEqualTo(PortalFlood.solve(scene.graph(), Clip.SOURCE, context)
                            .matrix());
        }
        long excess = cutShort.matrix().minus(whole.matrix()).pairCount();
        assertThat(excess).isPositive().isLessThanOrEqualTo(cutShort.counters().get("undecided_pairs"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"quake/e1m7", "quake/dm3", "quake/lq_e4m1", "quake2/q2_lqdm1"})
    void equalsTheCertificateOfRealLevels(String name) {
        assertEqualsCertificate(Levels.open(TestFiles.corpus(name + ".prt").toString()));
    }

    /** The certificate owes nothing to the flood, and has other lines. */
    private static void assertEqualsCertificate(Scene scene) {
        Result result = solve(scene, "");
        assertThat(result.counters()).containsEntry("undecided_pairs", 0L);
        try (Context context = new Context(2, 1)) {
            assertThat(result.matrix())
                    .isEqualTo(Certifier.certifyWithoutFlood(scene.graph(), Budget.DEFAULT, context)
                            .lower());
        }
    }

    private static Result solve(Scene scene, String settings) {
        Generator exact = new ExactPvs();
        try (Context context = new Context(1, 1)) {
            return exact.generate(scene, Settings.parse(exact.parameters(), settings), context);
        }
    }
}
