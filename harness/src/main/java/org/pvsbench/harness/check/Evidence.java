package org.pvsbench.harness.check;

import java.util.List;
import java.util.Objects;
import org.pvsbench.matrix.MatrixShape;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.method.guided.WitnessedPairs;
import org.pvsbench.scene.Witness;
import org.pvsbench.screen.Camera;

/**
 * What a baseline knows of a level, unpacked. It is trusted above anything computed now, since the code that would
 * compute it is the code under test.
 */
record Evidence(List<Witness> witnesses, List<Camera> cameras, VisibilityMatrix lower, VisibilityMatrix upper) {
    static Evidence of(Baseline.Level level) {
        List<Witness> witnesses =
                level.witnesses().stream().map(WorldText::witness).toList();
        Integer targets = level.targets();
        VisibilityMatrix lower = targets == null
                ? WitnessedPairs.of(level.cells(), witnesses).matrix()
                : PackedPairs.unpack(
                        Objects.requireNonNull(level.visible(), "a mesh has no visible pairs"),
                        MatrixShape.of(level.cells(), targets));
        return new Evidence(
                witnesses,
                level.cameras().stream().map(WorldText::camera).toList(),
                lower,
                lower.or(PackedPairs.unpack(level.undecided(), lower.shape())));
    }

    VisibilityMatrix matrixOf(Baseline.Trial trial) {
        return lower.xor(PackedPairs.unpack(trial.difference(), lower.shape()));
    }

    /** Throws unless every matrix unpacks to the counts that stand beside it. */
    static void checkWhole(Baseline.Level level) {
        if (level.trials().isEmpty()) {
            throw new IllegalStateException(level.name() + " has no trials");
        }
        Evidence evidence = of(level);
        for (Baseline.Trial trial : level.trials()) {
            VisibilityMatrix matrix = evidence.matrixOf(trial);
            Objects.requireNonNull(trial.shares(), "a trial has no shares");
            Objects.requireNonNull(trial.unsampledCells(), "a trial has no unsampled_cells");
            if (matrix.pairCount() != trial.visiblePairs()
                    || evidence.lower().minus(matrix).pairCount() != trial.missedPairs()
                    || matrix.minus(evidence.upper()).pairCount() != trial.extraPairs()) {
                throw new IllegalStateException(
                        "the counts of " + trial.name() + " on " + level.name() + " do not fit its matrix");
            }
        }
    }
}
