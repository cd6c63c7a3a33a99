package org.pvsbench.harness.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.generator.Spec;
import org.pvsbench.level.Levels;
import org.pvsbench.matrix.MatrixBuilder;
import org.pvsbench.matrix.MatrixShape;
import org.pvsbench.matrix.Row;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;

class SamplerJudgeTest {
    private static final int CHANGES = 20;

    @ParameterizedTest
    @ValueSource(strings = {"ray-sampling:rays=32", "guided-lines:lines=1000"})
    void newRandomNumbersPassAndALossOfFivePercentFails(String text) throws IOException {
        Scene scene = Levels.open("builtin:city:cells=40");
        Spec spec = Spec.parse(text);
        Map<Long, VisibilityMatrix> known = new HashMap<>();
        LongFunction<VisibilityMatrix> sampler = seed -> known.computeIfAbsent(seed, unknown -> {
            try (Context context = new Context(seed, 1)) {
                return spec.run(scene, context).matrix();
            }
        });
        int falseAlarms = 0;
        for (int change = 1; change <= CHANGES; change++) {
            long salt = 1000L * change;
            SplittableRandom random = new SplittableRandom(change);
            falseAlarms += judge(sampler, seed -> sampler.apply(seed + salt)).passes() ? 0 : 1;
            assertThat(judge(sampler, seed -> thinned(sampler.apply(seed + salt), 0.05, random))
                            .passes())
                    .isFalse();
        }
        assertThat(falseAlarms).isLessThanOrEqualTo(1);
    }

    @Test
    void underTheSameRandomNumbersEvenASmallLossFailsAndIsPlaced() throws IOException {
        MatrixShape mesh = MatrixShape.of(100, 20);
        LongFunction<VisibilityMatrix> sampler =
                seed -> thinned(VisibilityMatrix.allVisible(mesh), 0.5, new SplittableRandom(seed));

        Finding finding = judge(sampler, seed -> {
            VisibilityMatrix whole = sampler.apply(seed);
            return VisibilityMatrix.of(mesh, viewer -> viewer == 7 ? Row.of() : whole.targetsOf(viewer));
        });

        assertThat(String.join("\n", finding.faults()))
                .contains("a loss of 0.5% is allowed", "1 of 100 cells lose pairs, most of all cell 7");
    }

    private static VisibilityMatrix thinned(VisibilityMatrix matrix, double share, SplittableRandom random) {
        return VisibilityMatrix.of(
                matrix.shape(),
                viewer -> Row.of(matrix.targetsOf(viewer).stream()
                        .filter(target -> random.nextDouble() >= share)
                        .toArray()));
    }

    /** An experiment of one seed. No pair is witnessed, so a trial's difference from those that are is its matrix. */
    private static Finding judge(LongFunction<VisibilityMatrix> before, LongFunction<VisibilityMatrix> now)
            throws IOException {
        VisibilityMatrix accepted = before.apply(1);
        VisibilityMatrix all = VisibilityMatrix.allVisible(accepted.shape());
        Spread spread = Spread.of(new Draws("", List.of(accepted.pairCount()), all, seedsOf(before)));
        Baseline.Trial trial = new Baseline.Trial(
                "",
                "",
                Guarantee.SAMPLED,
                0,
                0,
                0,
                List.of(),
                new WorldShares(0, 0, 0),
                null,
                spread,
                null,
                PackedPairs.pack(accepted));
        Finding finding = new Finding("", "", new ArrayList<>(), new ArrayList<>());
        Evidence evidence = new Evidence(List.of(), List.of(), new MatrixBuilder(all.shape()).build(), all);
        new SamplerJudge(evidence, 0.005, seedsOf(now))
                .judge(List.of(new Rerun(trial, 1, now.apply(1), List.of(), finding)));
        return finding;
    }

    private static FurtherSeeds seedsOf(LongFunction<VisibilityMatrix> sampler) {
        return new FurtherSeeds(128, (trial, seed) -> sampler.apply(seed));
    }
}
