package org.pvsbench.sampling;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.pvsbench.compile.BspCompiler;
import org.pvsbench.csg.CsgScene;
import org.pvsbench.csg.Solid;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Progress;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Spec;
import org.pvsbench.geometry.Winding;
import org.pvsbench.level.Levels;
import org.pvsbench.level.builtin.BuiltinLevels;
import org.pvsbench.matrix.MatrixBuilder;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.proof.checker.WitnessChecker;
import org.pvsbench.scene.Scene;
import org.pvsbench.scene.Witness;
import org.pvsbench.testing.RandomScenes;
import org.pvsbench.testing.TestFiles;

class SamplersTest {
    private static final List<String> CHEAP_SPECS = List.of(
            "ray-sampling:rays=100,points=2",
            "ray-sampling:rays=100,step=40,credit=hit",
            "id-buffer:resolution=15,points=1",
            "id-buffer:resolution=15,step=40,credit=hit",
            "portal-vertex");

    private static Result run(String spec, Scene scene, int threads, boolean witnesses) {
        try (Context context = new Context(7, threads, Progress.NONE, witnesses)) {
            return Spec.parse(spec).run(scene, context);
        }
    }

    private static VisibilityMatrix solve(String spec, Scene scene) {
        return run(spec, scene, 2, false).matrix();
    }

    @Property(seed = "1", tries = 8)
    void everyPairHasAnExactWitnessAndLiesWithinTheFlood(@ForAll long seed) {
        Scene scene = RandomScenes.scene(seed);
        VisibilityMatrix flood = solve("portal-flood", scene);
        for (String spec : CHEAP_SPECS) {
            Result result = run(spec, scene, 1, true);
            MatrixBuilder witnessed = new MatrixBuilder(scene.cellCount());
            for (Witness witness : result.witnesses()) {
                assertThat(WitnessChecker.fault(scene.graph(), witness))
                        .as(spec)
                        .isEmpty();
                witness.cells().forEach(cell -> witnessed.add(witness.cells().get(0), cell));
            }
            assertThat(result.matrix().minus(witnessed.build()).pairCount())
                    .as(spec)
                    .isZero();
            assertThat(result.matrix().minus(flood).pairCount()).as(spec).isZero();
        }
    }

    @Property(seed = "2", tries = 3)
    void threadsChangeNothingNorDoWitnesses(@ForAll long seed) {
        Scene scene = RandomScenes.scene(seed);
        for (String spec : CHEAP_SPECS) {
            Result alone = run(spec, scene, 1, true);
            assertThat(run(spec, scene, 2, true)).as(spec).isEqualTo(alone);
            assertThat(run(spec, scene, 7, false)).as(spec).isEqualTo(alone.withWitnesses(List.of()));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ray-sampling:points=64", "id-buffer:points=64,resolution=32", "portal-vertex"})
    void findsAllOfACorridor(String spec) {
        assertThat(solve(spec, BuiltinLevels.open("builtin:corridor:cells=10")).pairCount())
                .isEqualTo(34);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ray-sampling", "id-buffer"})
    void creditingHitsNeverFindsACellWithoutWalls(String name) {
        CsgScene room = new CsgScene().subtract(Solid.box(0, 0, 0, 96, 96, 96));
        for (double at : new double[] {32, 64}) {
            room.hint(Winding.of(at, 0, 0, at, 96, 0, at, 96, 96, at, 0, 96));
            room.hint(Winding.of(0, at, 0, 96, at, 0, 96, at, 96, 0, at, 96));
            room.hint(Winding.of(0, 0, at, 96, 0, at, 96, 96, at, 0, 96, at));
        }
        Scene scene = BspCompiler.compile("27 cubes", room);
        int middle = scene.requireGeometry().cellAt(48, 48, 48);
        assertThat(solve(name, scene).pairCount()).isEqualTo(27 * 26);
        assertThat(solve(name + ":credit=hit", scene).transposed().pairCount(middle))
                .isZero();
        assertThat(solve(name + ":credit=hit", scene).pairCount(middle)).isEqualTo(26);
    }

    @ParameterizedTest
    @CsvSource({"ray-sampling:rays=10, 10", "id-buffer:resolution=3, 54"})
    void cellsThatAGridMissesAreCounted(String spec, long samplesPerPoint) {
        Scene scene = BuiltinLevels.open("builtin:corridor:cells=30");
        Result grid = run(spec + ",step=500", scene, 1, false);
        assertThat(grid.unsampledCells())
                .isNotEmpty()
                .allMatch(cell -> grid.matrix().pairCount(cell) == 0);
        Result perCell = run(spec + ",points=2", scene, 1, false);
        assertThat(perCell.unsampledCells()).isEmpty();
        assertThat(perCell.counters()).containsEntry("samples", 30 * 2 * samplesPerPoint);
    }

    @ParameterizedTest
    @ValueSource(strings = {"quake/e1m7.bsp", "quake/lq_e4m1.bsp", "quake3/oa_dm1.bsp"})
    void staysWithinTheFloodOnRealLevelsAndFindsMostOfIt(String level) {
        Scene scene = Levels.open(TestFiles.corpus(level).toString());
        VisibilityMatrix flood = solve("portal-flood", scene);
        for (String spec : List.of("ray-sampling", "id-buffer:resolution=32", "portal-vertex")) {
            Result result = run(spec, scene, 2, false);
            assertThat(result.matrix().minus(flood).pairCount()).as(spec).isZero();
            assertThat(result.matrix().pairCount()).as(spec).isGreaterThan(flood.pairCount() / 2);
            assertThat(result.unsampledCells()).as(spec).isEmpty();
        }
    }
}
