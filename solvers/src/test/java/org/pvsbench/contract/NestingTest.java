package org.pvsbench.contract;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.generator.Spec;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.RandomScenes;

class NestingTest {
    private static final List<Spec> CHEAPEST_RUNGS = Spec.registeredGenerators().stream()
            .flatMap(generator -> generator.ladders().stream()
                    .map(ladder -> Spec.of(generator, ladder.rungs().get(0))))
            .toList();

    @Property(seed = "20261231", tries = 8, shrinking = ShrinkingMode.OFF)
    void everySamplerLiesWithinTheFloodWithinTheCoarseFlood(@ForAll long seed) {
        Scene scene = RandomScenes.scene(seed);
        VisibilityMatrix flood =
                Spec.parse("portal-flood:clip=source").run(scene).matrix();
        assertThat(flood.minus(Spec.parse("portal-flood:clip=none").run(scene).matrix())
                        .pairCount())
                .isZero();
        assertThat(CHEAPEST_RUNGS)
                .filteredOn(spec -> spec.guarantee() == Guarantee.SAMPLED
                        && spec.obstacle(scene).isEmpty())
                .isNotEmpty()
                .allSatisfy(
                        spec -> assertThat(spec.run(scene).matrix().minus(flood).pairCount())
                                .as("%s", spec)
                                .isZero());
    }
}
