package org.pvsbench.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.pvsbench.compile.BspCompiler;
import org.pvsbench.csg.CsgScene;
import org.pvsbench.csg.Solid;
import org.pvsbench.generator.Context;
import org.pvsbench.level.Levels;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.Horseshoe;
import org.pvsbench.testing.TestFiles;

class CamerasTest {
    @Test
    void camerasAreSpreadByVolume() {
        List<Camera> cameras = Cameras.scattered(Horseshoe.scene(), 1, 10_000);
        assertThat(cameras.stream().filter(camera -> camera.y() > 64).count() / 10_000.0)
                .isCloseTo(0.6, within(0.02));
    }

    @Test
    void noCameraStandsInDetail() {
        Solid crate = Solid.box(0, 0, 0, 100, 100, 100);
        Scene scene = BspCompiler.compile(
                "crate",
                new CsgScene().subtract(Solid.box(0, 0, 0, 200, 100, 200)).addDetail(crate));
        assertThat(Cameras.scattered(scene, 1, 100)).hasSize(100).allMatch(camera -> crate.depthOf(camera.eye()) <= 0);
        assertThat(Walk.through(scene, 1, 100)).isNotEmpty().allMatch(camera -> crate.depthOf(camera.eye()) <= 0);
    }

    @Test
    void theVoidRoundAnUnboundedLevelGetsNoCameras() {
        Scene scene = Levels.open(TestFiles.corpus("quake3/dm4ish.bsp").toString());
        try (Context context = new Context(1, 1)) {
            for (List<Camera> cameras : List.of(Cameras.scattered(scene, 1, 50), Walk.through(scene, 1, 50))) {
                assertThat(Footage.render(scene, cameras, context)
                                .drawCostWithoutCulling()
                                .overdraw())
                        .isGreaterThan(1);
            }
        }
    }

    @Test
    void theWalkGoesRoundWalls() {
        Scene scene = Horseshoe.scene();
        List<Camera> walk = Walk.through(scene, 2, 2_000);
        assertThat(walk).hasSize(2_000);
        assertThat(walk.stream()
                        .map(camera -> scene.requireGeometry().cellAt(camera.x(), camera.y(), camera.z()))
                        .distinct())
                .containsExactlyInAnyOrder(0, 1, 2);
        for (int frame = 1; frame < walk.size(); frame++) {
            assertThat(walk.get(frame).eye().distance(walk.get(frame - 1).eye()))
                    .isLessThan(4);
        }
    }

    @Test
    void theWalkKeepsToTheLargerOfTwoSeparateParts() {
        Scene scene = BspCompiler.compile(
                "pocket",
                new CsgScene()
                        .subtract(Solid.box(0, 0, 0, 900, 100, 100))
                        .subtract(Solid.box(0, 200, 0, 100, 300, 100)));
        for (long seed = 0; seed < 20; seed++) {
            assertThat(Walk.through(scene, seed, 10)).hasSize(10).allMatch(camera -> camera.y() < 100);
        }
    }
}
