package org.pvsbench.method.flood;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BoxHullTest {
    private final BoxHull shaft = new BoxHull();

    @Property(seed = "1", tries = 2000)
    void meetsEveryPointBetweenItsBoxes(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        // Small whole numbers, so that flat boxes and sides that do not move are common.
        double[] from = random.ints(6, 0, 3).asDoubleStream().toArray();
        double[] to = random.ints(6, 0, 3).asDoubleStream().toArray();
        double share = random.nextInt(5) / 4.0;
        double[] point = new double[6];
        for (int axis = 0; axis < 3; axis++) {
            point[axis] = (1 - share) * (from[axis] + random.nextInt(-1, 2) * from[3 + axis])
                    + share * (to[axis] + random.nextInt(-1, 2) * to[3 + axis]);
        }
        shaft.span(from, 0, to, 0);

        assertThat(shaft.meets(point, 0)).isTrue();
    }

    @Test
    void missesTheEmptyCornersOfItsBounds() {
        shaft.span(new double[] {0, 0, 0, 1, 1, 1}, 0, new double[] {10, 10, 0, 1, 1, 1}, 0);

        assertThat(shaft.meets(new double[] {6.9, 5, 0, 0, 0, 0}, 0)).isTrue();
        assertThat(shaft.meets(new double[] {7.1, 5, 0, 0, 0, 0}, 0)).isFalse();
    }
}
