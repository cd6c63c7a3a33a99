package org.pvsbench.method.csgportals;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.compile.BspCompiler;
import org.pvsbench.csg.CsgScene;
import org.pvsbench.csg.Material;
import org.pvsbench.csg.Solid;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Spec;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.level.Levels;
import org.pvsbench.level.bsp.Game;
import org.pvsbench.level.builtin.BuiltinLevels;
import org.pvsbench.level.map.CompiledSolids;
import org.pvsbench.matrix.MatrixFiles;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Scene;
import org.pvsbench.scene.Solids;
import org.pvsbench.testing.RandomScenes;
import org.pvsbench.testing.TestFiles;

class CsgPortalsTest {
    private static final List<String> SAMPLERS =
            List.of("portal-vertex:edge-points=1", "ray-sampling:rays=64", "id-buffer:resolution=16");

    @ParameterizedTest
    @ValueSource(
            strings = {"corridor", "rooms:cells=120", "maze:cells=80", "city:cells=50", "pillars:cells=50", "slits"})
    void lacksNoSampledPairOfABuiltinLevel(String level) {
        Scene scene = BuiltinLevels.open("builtin:" + level);
        VisibilityMatrix matrix = solve(scene).matrix();
        for (String sampler : SAMPLERS) {
            assertThat(Spec.parse(sampler).run(scene).matrix().minus(matrix).pairCount())
                    .as(sampler)
                    .isZero();
        }
        assertThat(matrix).isNotEqualTo(VisibilityMatrix.allVisible(scene.cellCount()));
    }

    @Property(seed = "6", tries = 40, shrinking = ShrinkingMode.OFF)
    void lacksNoSampledPairOfARandomSceneFromItsOperationsOrItsTree(@ForAll long seed) {
        Scene scene = RandomScenes.scene(seed);
        VisibilityMatrix seen = Spec.parse("portal-vertex").run(scene).matrix();
        for (Scene variant : List.of(scene, withSource(scene, Optional.empty()))) {
            Result result = solve(variant);
            assertThat(seen.minus(result.matrix()).pairCount()).isZero();
            assertThat(result.counters()).containsEntry("unmapped_cells", 0L);
        }
    }

    @Property(seed = "8", tries = 100, shrinking = ShrinkingMode.OFF)
    void lacksNoSampledPairWhereWallsAreAsThinAsTheTolerance(@ForAll long seed) {
        Scene scene = BspCompiler.compile("shaken", RandomScenes.shaken(seed, Tolerances.ON_PLANE));
        assertThat(Spec.parse("portal-vertex")
                        .run(scene)
                        .matrix()
                        .minus(solve(scene).matrix())
                        .pairCount())
                .isZero();
    }

    @Property(seed = "9", tries = 25, shrinking = ShrinkingMode.OFF)
    void stopsAtTheSurfaceOfALiquidAndLacksNoSampledPairWithinIt(@ForAll long seed) {
        Scene scene = BspCompiler.compile(
                "flooded",
                RandomScenes.operations(seed)
                        .apply(new CsgScene.Edit(Solid.box(-40, -40, -40, 40, 40, 40), Material.WATER))
                        .add(Solid.box(-8, -30, -30, 8, 30, 30).rotated(20)));
        VisibilityMatrix matrix = solve(scene).matrix();
        assertThat(Spec.parse("portal-vertex").run(scene).matrix().minus(matrix).pairCount())
                .isZero();
        assertThat(matrix).isNotEqualTo(VisibilityMatrix.allVisible(scene.cellCount()));
    }

    @Test
    void hasAGraphOfItsOwnAndNeverReadsTheScenes() {
        Scene scene = BuiltinLevels.open("builtin:maze");
        Scene blind = new Scene(
                "blind",
                new PortalGraph(scene.cellCount(), List.of()),
                scene.geometry(),
                Optional.empty(),
                scene.solids(),
                Optional.empty(),
                Map.of(),
                List.of());
        Result result = solve(blind);

        assertThat(result.matrix()).isEqualTo(solve(scene).matrix());
        assertThat(result.counters().get("volumes")).isNotEqualTo((long) scene.cellCount());
        assertThat(result.counters().get("volume_portals"))
                .isNotEqualTo((long) scene.graph().portals().size());
    }

    @Test
    void findsTheCorridorsKnownAnswerWithEitherSolver() {
        Scene corridor = BuiltinLevels.open("builtin:corridor:cells=20");
        assertThat(solve(corridor).matrix().pairCount()).isEqualTo(4 * 20 - 6);
        assertThat(Spec.parse("csg-portals:solver=vertices").run(corridor).matrix())
                .isEqualTo(solve(corridor).matrix());
    }

    @ParameterizedTest
    @CsvSource({
        "baffles.map, baffles-windows.map, the structural brushes of baffles-windows.map",
        "baffles-as-detail.map, baffles.map, a brush stands in open space",
        "baffles.map, leak.map, of the walls have no brush",
        "baffles.map, zigzag.prt, cannot be read"
    })
    void usesASourceOnlyIfItIsTheSameLevel(String level, String source, String note) {
        Scene scene = withSource(
                Levels.open(TestFiles.smallCase(level).toString()), Optional.of(TestFiles.smallCase(source)));
        Result result = solve(scene);
        assertThat(result.notes().get("solids")).contains(note);
        assertThat(Spec.parse("portal-vertex")
                        .run(scene)
                        .matrix()
                        .minus(result.matrix())
                        .pairCount())
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"e1m7", "e1m1", "lq_e0m1"})
    void lacksNoSeenPairOfARealLevelWithOrWithoutItsSource(String name) throws IOException {
        Scene scene = Levels.open(TestFiles.corpus("quake/" + name + ".bsp").toString());
        VisibilityMatrix seen = MatrixFiles.read(TestFiles.corpus("quake/" + name + ".seen.pvs"));
        Result fromMap = solve(scene);
        Result fromTree = solve(withSource(scene, Optional.empty()));

        assertThat(fromMap.notes().get("solids")).startsWith("the structural brushes");
        assertThat(fromTree.notes().get("solids")).startsWith("the regions of the tree");
        for (Result result : List.of(fromMap, fromTree)) {
            assertThat(seen.minus(result.matrix()).pairCount()).isZero();
            assertThat(result.matrix().pairCount()).isLessThan(2 * seen.pairCount());
        }
    }

    @Test
    void stopsAtTheOpaqueLiquidsOfACompiledLevel() throws IOException {
        Scene scene = Levels.open(TestFiles.corpus("quake/e1m1_opaquewater.bsp").toString());
        VisibilityMatrix seen = MatrixFiles.read(TestFiles.corpus("quake/e1m1_opaquewater.seen.pvs"));
        VisibilityMatrix matrix = solve(scene).matrix();
        assertThat(seen.minus(matrix).pairCount()).isZero();
        assertThat(matrix.pairCount())
                .isLessThan(solve(withSource(scene, Optional.empty())).matrix().pairCount());
    }

    private static Result solve(Scene scene) {
        return Spec.parse("csg-portals").run(scene);
    }

    private static Scene withSource(Scene scene, Optional<Path> source) {
        Supplier<Solids> solids = () -> CompiledSolids.of(scene.requireGeometry(), source, Game.QUAKE, false);
        return new Scene(
                scene.name(),
                scene.graph(),
                scene.geometry(),
                Optional.empty(),
                Optional.of(solids),
                Optional.empty(),
                Map.of(),
                List.of());
    }
}
