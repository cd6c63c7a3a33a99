package org.pvsbench.contract;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.generator.Progress;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Spec;
import org.pvsbench.matrix.MatrixBuilder;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.method.guided.WitnessedPairs;
import org.pvsbench.proof.checker.MeshWitnessChecker;
import org.pvsbench.proof.checker.WitnessChecker;
import org.pvsbench.scene.Scene;

/** One choice of settings on one known scene. */
final class Examination {
    private static final long SEED = 7;

    private final Spec spec;
    private final KnownScene known;
    private final Scene scene;
    private final List<String> breaches = new ArrayList<>();

    Examination(Spec spec, KnownScene known) {
        this.spec = spec;
        this.known = known;
        this.scene = known.scene();
    }

    List<String> breaches() {
        Result alone = run(1, false);
        if (alone.matrix().viewerCount() != scene.cellCount()) {
            return List.of("its matrix has " + alone.matrix().viewerCount() + " cells, not " + scene.cellCount());
        }
        if (!alone.matrix().shape().equals(scene.shape())) {
            return List.of("its matrix is " + alone.matrix().shape() + ", not " + scene.shape());
        }
        checkGuarantee(alone.matrix());
        require(
                alone.unsampledCells().stream().allMatch(cell -> cell >= 0 && cell < scene.cellCount()),
                "an unsampled cell does not exist");
        require(isSame(alone, run(7, false)), "7 threads give another result than 1");
        Result witnessed = run(2, true);
        require(isSame(alone, witnessed), "2 threads with witnesses wanted give another result than 1 without");
        checkWitnesses(witnessed);
        return breaches;
    }

    private void checkGuarantee(VisibilityMatrix matrix) {
        long missed = known.lower().minus(matrix).pairCount();
        long hidden = matrix.minus(known.upper()).pairCount();
        require(
                spec.guarantee() != Guarantee.CONSERVATIVE || missed == 0,
                "it is declared conservative, but lacks " + missed + " visible pairs");
        require(
                spec.guarantee() != Guarantee.SAMPLED || hidden == 0,
                "it is declared sampled, but has " + hidden + " hidden pairs");
    }

    private void checkWitnesses(Result result) {
        faults(result).findFirst().ifPresent(fault -> breaches.add("a witness is false: " + fault));
        boolean hasWitnesses =
                !result.witnesses().isEmpty() || !result.meshWitnesses().isEmpty();
        if (hasWitnesses && spec.guarantee() == Guarantee.SAMPLED && breaches.isEmpty()) {
            long unproven = result.matrix().minus(witnessed(result)).pairCount();
            require(unproven == 0, "it gives witnesses, but none for " + unproven + " of its pairs");
        }
    }

    private Stream<String> faults(Result result) {
        if (scene.mesh().isPresent()) {
            MeshWitnessChecker checker = new MeshWitnessChecker(scene.requireMesh());
            return result.meshWitnesses().stream().flatMap(witness -> checker.fault(witness).stream());
        }
        return result.witnesses().stream().flatMap(witness -> WitnessChecker.fault(scene.graph(), witness).stream());
    }

    private VisibilityMatrix witnessed(Result result) {
        if (scene.mesh().isPresent()) {
            MatrixBuilder pairs = new MatrixBuilder(scene.shape());
            result.meshWitnesses().forEach(witness -> pairs.add(witness.viewer(), witness.triangle()));
            return pairs.build();
        }
        return WitnessedPairs.of(scene.cellCount(), result.witnesses()).matrix();
    }

    private Result run(int threads, boolean wantsWitnesses) {
        try (Context context = new Context(SEED, threads, Progress.NONE, wantsWitnesses)) {
            return spec.run(scene, context);
        }
    }

    private static boolean isSame(Result one, Result other) {
        return one.matrix().equals(other.matrix()) && one.unsampledCells().equals(other.unsampledCells());
    }

    private void require(boolean kept, String breach) {
        if (!kept) {
            breaches.add(breach);
        }
    }
}
