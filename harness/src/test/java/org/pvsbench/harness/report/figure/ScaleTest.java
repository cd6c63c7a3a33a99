package org.pvsbench.harness.report.figure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.pvsbench.harness.report.table.Unit;

class ScaleTest {
    private static final Axis SHARES = Axis.logarithmic("Missed", "", Unit.SHARE);

    @Property(seed = "6", tries = 400)
    void everyValueLiesInsideInOrderAmongDistinctLabels(
            @ForAll long seed, @ForAll Axis.Spacing spacing, @ForAll boolean withZero) {
        Random random = new Random(seed);
        double least = Math.pow(10, random.nextInt(12) - 8);
        double decades = 9 * Math.pow(random.nextDouble(), 4);
        double[] values = random.doubles(1 + random.nextInt(5))
                .map(place -> least * Math.pow(10, decades * place))
                .sorted()
                .toArray();
        values[0] = withZero && values.length > 1 ? 0 : values[0];
        Scale scale = Scale.vertical(new Axis("", "", Unit.NUMBER, spacing), values, 72 + random.nextInt(90));

        double[] positions = Arrays.stream(values).map(scale::position).toArray();
        assertThat(positions).isSorted();
        assertThat(positions[0]).isPositive();
        assertThat(positions[values.length - 1]).isLessThan(1);
        assertThat(scale.ticks())
                .filteredOn(tick -> tick > 0)
                .hasSizeGreaterThanOrEqualTo(spacing == Axis.Spacing.LINEAR ? 1 : 2);
        assertThat(scale.ticks()).allMatch(tick -> scale.position(tick) > 0 && scale.position(tick) < 1);
        assertThat(scale.ticks().stream().map(Unit.NUMBER::format)).doesNotHaveDuplicates();
    }

    @Test
    void zeroStandsBelowABreak() {
        Scale scale = Scale.vertical(SHARES, new double[] {0, 1e-4, 0.9}, 120);
        assertThat(scale.ticks()).containsExactly(0.0, 1e-4, 1e-3, 1e-2, 0.1, 1.0);
        assertThat(scale.position(scale.gap().orElseThrow()))
                .isStrictlyBetween(scale.position(0), scale.position(1e-4));
        assertThat(scale.position(1e-3) - scale.position(1e-4))
                .isCloseTo(scale.position(1) - scale.position(0.1), within(1e-12));
    }

    @Test
    void zerosAloneGetOneTick() {
        Scale scale = Scale.vertical(SHARES, new double[] {0, 0}, 24);
        assertThat(scale.ticks()).containsExactly(0.0);
        assertThat(scale.position(0)).isEqualTo(0.5);
    }

    @Test
    void aValueThatCannotBeShownIsNotDropped() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Scale.vertical(SHARES, new double[] {1, Double.NaN}, 120));
    }
}
