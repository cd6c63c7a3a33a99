package org.pvsbench.harness.score.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StatisticsTest {
    /** The ranks follow from the binomial distribution: for ten values, P(at most 1) = 11/1024 and P(at most 2) = 56/1024. */
    @ParameterizedTest
    @CsvSource({
        "1, 1, 1, 1",
        "2, 1.5, 1, 2",
        "5, 3, 1, 5",
        "8, 4.5, 1, 8",
        "9, 5, 2, 8",
        "10, 5.5, 2, 9",
        "20, 10.5, 6, 15",
        "100, 50.5, 40, 61"
    })
    void intervalsEndAtTheRightRanks(int count, double median, double low, double high) {
        double[] descending =
                IntStream.range(0, count).mapToDouble(i -> count - i).toArray();
        assertThat(Estimate.of(descending)).isEqualTo(new Estimate(median, low, high, count));
    }

    @ParameterizedTest
    @ValueSource(ints = {Estimate.FEWEST_FOR_CONFIDENCE, 13, 30})
    void intervalsCoverTheMedianOfASkewedDistribution(int count) {
        Random random = new Random(count);
        long covered = IntStream.range(0, 4000)
                .mapToObj(i -> Estimate.of(
                        random.doubles(count).map(uniform -> -Math.log(uniform)).toArray()))
                .filter(estimate -> estimate.low() <= Math.log(2) && Math.log(2) <= estimate.high())
                .count();
        assertThat(covered / 4000.0).isBetween(0.95, 0.99);
    }

    @Test
    void theFrontKeepsTradeOffsAndTies() {
        double[] fast = {1, 9, 0};
        double[] exact = {5, 0, 0};
        double[] exactToo = {5, 0, 0};
        double[] loose = {2, 0, 7};
        double[] slowerThanLoose = {3, 0, 7};
        assertThat(Pareto.front(List.of(fast, exact, slowerThanLoose, exactToo, loose), costs -> costs))
                .containsExactly(fast, exact, exactToo, loose);
    }

    @Test
    void theSignTestLeavesTiesOut() {
        SignTest test = SignTest.ofDifferences(-1, -2, -1e-9, -4, -5, -6, -7, -8, -9, 1000, 0, 0);
        assertThat(test).isEqualTo(new SignTest(9, 2, 1));
        assertThat(test.pValue()).isCloseTo(2 * 11 / 1024.0, within(1e-12));
        assertThat(new SignTest(0, 7, 0).pValue()).isEqualTo(1);
        assertThat(new SignTest(3, 0, 3).pValue()).isEqualTo(1);
    }

    @Test
    void holmsCorrectionNeverFallsBelowThatOfASmallerP() {
        SignTest test = new SignTest(7, 0, 0);
        double p = test.pValue();
        assertThat(p).isCloseTo(1 / 64.0, within(1e-12));
        assertThat(Holm.corrected(p, p, 0.5, 0.9)).isCloseTo(3 * p, within(1e-12));
        assertThat(Holm.corrected(p, 0.001, p, 0.9)).isCloseTo(2 * p, within(1e-12));
        assertThat(Holm.corrected(p, 0.014, 0.015, p)).isCloseTo(3 * 0.014, within(1e-12));
    }
}
