package org.pvsbench.method.guided;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Progress;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Spec;
import org.pvsbench.level.Levels;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.proof.checker.WitnessChecker;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.TestFiles;

class GuidedLinesTest {
    private static final Scene ROOMS = Levels.open("builtin:rooms:cells=120");

    @Test
    void everyPairHasAWitnessThatTheCheckerAccepts() {
        Result result = run(5000, 1);
        assertThat(result.witnesses())
                .isNotEmpty()
                .allSatisfy(witness ->
                        assertThat(WitnessChecker.fault(ROOMS.graph(), witness)).isEmpty());
        assertThat(WitnessedPairs.of(ROOMS.cellCount(), result.witnesses()).matrix())
                .isEqualTo(result.matrix());
    }

    @Test
    void moreLinesOnlyAddPairsAndThreadsChangeNothing() {
        VisibilityMatrix few = run(1000, 1).matrix();
        VisibilityMatrix many = run(4321, 1).matrix();
        assertThat(few.minus(many).pairCount()).isZero();
        assertThat(many.pairCount()).isGreaterThan(few.pairCount());
        assertThat(run(4321, 3).matrix()).isEqualTo(many);
    }

    @Test
    void tooFewLinesLeaveCellsUnsampled() {
        assertThat(run(1, 1).unsampledCells()).hasSizeGreaterThan(ROOMS.cellCount() / 2);
        assertThat(run(5000, 1).unsampledCells()).isEmpty();
    }

    @Test
    void findsNearlyAllOfTheFloodOnARealLevel() {
        Scene scene = Levels.open(TestFiles.corpus("quake/e1m1.prt").toString());
        VisibilityMatrix found = Spec.parse("guided-lines").run(scene).matrix();
        VisibilityMatrix flood = Spec.parse("portal-flood").run(scene).matrix();
        assertThat(found.minus(flood).pairCount()).isZero();
        assertThat((double) found.pairCount() / flood.pairCount()).isGreaterThan(0.95);
    }

    private static Result run(int lines, int threads) {
        try (Context context = new Context(7, threads, Progress.NONE, true)) {
            return Spec.parse("guided-lines:lines=" + lines).run(ROOMS, context);
        }
    }
}
