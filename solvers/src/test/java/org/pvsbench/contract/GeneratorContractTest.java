package org.pvsbench.contract;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.BitSet;
import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Generator;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.generator.Ladder;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Settings;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;

class GeneratorContractTest {
    private record Fake(Guarantee claim, String rung, BiFunction<Integer, Context, VisibilityMatrix> solver)
            implements Generator {
        @Override
        public String name() {
            return "fake";
        }

        @Override
        public String summary() {
            return "Breaks one promise.";
        }

        @Override
        public Guarantee guarantee(Settings settings) {
            return claim;
        }

        @Override
        public List<Ladder> ladders() {
            return List.of(Ladder.of(name(), rung));
        }

        @Override
        public Result generate(Scene scene, Settings settings, Context context) {
            return Result.of(solver.apply(scene.cellCount(), context));
        }
    }

    @Test
    void aConservativeGeneratorMayMissNothing() {
        assertBreach(new Fake(Guarantee.CONSERVATIVE, "", (cells, context) -> blind(cells)), "lacks 22 visible pairs");
    }

    @Test
    void aSamplerMayAddNothing() {
        assertBreach(
                new Fake(Guarantee.SAMPLED, "", (cells, context) -> VisibilityMatrix.allVisible(cells)),
                "has 20 hidden pairs");
    }

    @Test
    void threadsMayChangeNothing() {
        assertBreach(
                new Fake(
                        Guarantee.NONE,
                        "",
                        (cells, context) -> context.threads() == 7 ? blind(cells) : VisibilityMatrix.allVisible(cells)),
                "7 threads give another result");
    }

    @Test
    void theMatrixMustFitTheScene() {
        assertBreach(new Fake(Guarantee.NONE, "", (cells, context) -> blind(cells + 1)), "has 8 cells, not 7");
    }

    @Test
    void aLadderMustUseDeclaredParameters() {
        assertBreach(new Fake(Guarantee.NONE, "rays=3", (cells, context) -> blind(cells)), "unknown parameter 'rays'");
    }

    private static VisibilityMatrix blind(int cells) {
        return VisibilityMatrix.ofRows(cells, cell -> new BitSet());
    }

    private static void assertBreach(Generator generator, String breach) {
        assertThatThrownBy(() -> GeneratorContract.verify(generator))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining(breach);
    }
}
