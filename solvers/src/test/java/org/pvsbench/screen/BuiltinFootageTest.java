package org.pvsbench.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.generator.Spec;
import org.pvsbench.level.builtin.BuiltinLevels;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;

class BuiltinFootageTest {
    @ParameterizedTest
    @ValueSource(strings = {"corridor", "rooms", "maze", "city", "pillars", "slits"})
    void conservativeGeneratorsGetNoPixelWrong(String name) {
        Scene scene = BuiltinLevels.open("builtin:" + name + ":cells=80");
        Footage footage = render(
                scene,
                Stream.concat(Cameras.scattered(scene, 1, 100).stream(), Walk.through(scene, 1, 50).stream())
                        .toList(),
                2);
        assertThat(footage.camerasLeftOut()).isZero();
        assertThat(footage.unconfirmedShare())
                .as("pixels that no PVS is charged with")
                .isLessThan(1e-4);

        List<Spec> conservative = Spec.registeredGenerators().stream()
                .map(generator -> Spec.of(generator, ""))
                .filter(spec -> spec.guarantee() == Guarantee.CONSERVATIVE
                        && spec.obstacle(scene).isEmpty())
                .toList();
        assertThat(conservative).isNotEmpty().allSatisfy(spec -> {
            VisibilityMatrix matrix = spec.run(scene).matrix();
            assertThat(footage.pixelError(matrix).max()).as("%s", spec).isZero();
            assertThat(footage.drawCost(matrix).framesWithMissing())
                    .as("%s", spec)
                    .isZero();
        });
        assertThat(footage.pixelError(blind(scene)).mean()).isPositive();
    }

    @Test
    void theSeedAloneDecidesTheScores() {
        Scene scene = BuiltinLevels.open("builtin:rooms:cells=80");
        List<Camera> walk = Walk.through(scene, 7, 30);
        assertThat(walk).isEqualTo(Walk.through(scene, 7, 30)).isNotEqualTo(Walk.through(scene, 8, 30));
        assertThat(Cameras.scattered(scene, 7, 9))
                .isEqualTo(Cameras.scattered(scene, 7, 9))
                .isNotEqualTo(Cameras.scattered(scene, 8, 9));
        assertThat(render(scene, walk, 1).drawCost(blind(scene)))
                .isEqualTo(render(scene, walk, 3).drawCost(blind(scene)));
        assertThat(render(scene, walk, 1).pixelError(blind(scene)))
                .isEqualTo(render(scene, walk, 3).pixelError(blind(scene)));
    }

    private static VisibilityMatrix blind(Scene scene) {
        return VisibilityMatrix.ofRows(scene.cellCount(), cell -> new BitSet());
    }

    private static Footage render(Scene scene, List<Camera> cameras, int threads) {
        try (Context context = new Context(1, threads)) {
            return Footage.render(scene, cameras, context);
        }
    }
}
