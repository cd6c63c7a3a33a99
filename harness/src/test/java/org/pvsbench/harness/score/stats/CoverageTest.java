package org.pvsbench.harness.score.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Simulated studies, whose true values are known, of nine levels of unlike scale. */
class CoverageTest {
    private static final int STUDIES = 2000;
    private static final int LEVELS = 9;

    private final Random random = new Random(1);

    private static double coverage(Supplier<Estimate> study, double truth) {
        return Stream.generate(study)
                        .limit(STUDIES)
                        .filter(estimate -> estimate.low() <= truth && truth <= estimate.high())
                        .count()
                / (double) STUDIES;
    }

    /** Skewed, with a median of zero. */
    private double[] noise(int seeds) {
        return random.doubles(seeds).map(uniform -> -Math.log(2 * uniform)).toArray();
    }

    /** The two methods share much of their noise at each seed. */
    private Difference difference(int seeds, IntToDoubleFunction truthOfLevel) {
        Difference difference = new Difference();
        for (int level = 0; level < LEVELS; level++) {
            double[] first = noise(seeds);
            double[] second = noise(seeds);
            double[] shared = noise(seeds);
            double truth = truthOfLevel.applyAsDouble(level);
            for (int seed = 0; seed < seeds; seed++) {
                first[seed] = (level + 1) * (first[seed] + 10 * shared[seed]) + truth;
                second[seed] = (level + 1) * (second[seed] + 10 * shared[seed]);
            }
            difference.add(first, second);
        }
        return difference;
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aSumOverLevelsIsCoveredWhetherOrNotTheirNoiseMovesTogether(boolean together) {
        Supplier<Estimate> sum = () -> {
            double[] common = noise(6);
            return Estimate.sum(IntStream.rangeClosed(1, LEVELS)
                    .mapToObj(level -> Estimate.of(together ? common : noise(6)).map(value -> level * (1 + value)))
                    .toList());
        };

        assertThat(coverage(sum, 45)).isGreaterThanOrEqualTo(0.95);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 6, 12})
    void aDifferenceIsCoveredAsOftenAsItsIntervalSays(int seeds) {
        double stated = difference(seeds, level -> level).overTheseLevels().confidence();

        assertThat(stated).isEqualTo(seeds == 3 ? 0.75 : 0.95);
        assertThat(coverage(
                        () -> difference(seeds, level -> level).onEachLevel().get(2), 2))
                .isBetween(stated - 0.02, stated + 0.035);
        assertThat(coverage(() -> difference(seeds, level -> level).overTheseLevels(), 4))
                .isBetween(stated - 0.02, stated + 0.035);
    }

    @Test
    void onlyTheIntervalOverLevelsSpeaksOfOtherLevels() {
        Supplier<Difference> onFreshLevels = () -> difference(6, level -> 7 + 100 * random.nextGaussian());

        assertThat(coverage(() -> onFreshLevels.get().onTypicalLevel(), 7)).isBetween(0.95, 0.985);
        assertThat(coverage(() -> onFreshLevels.get().overTheseLevels(), 7)).isLessThan(0.5);
    }
}
