package org.pvsbench.proof.certify;

import java.util.List;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.MeshWitness;
import org.pvsbench.scene.Witness;

/**
 * A bracket round the true visibility of one scene. A level's bounds are symmetric.
 *
 * @param lower the pairs that have witnesses, which are proven visible
 * @param upper all pairs but those proven hidden
 * @param witnesses a level's, each accepted by the exact checker
 * @param meshWitnesses a mesh's, likewise: one for each pair of the lower bound
 * @param history the gap as it narrowed; the last entry describes these bounds
 */
public record Certificate(
        VisibilityMatrix lower,
        VisibilityMatrix upper,
        List<Witness> witnesses,
        List<MeshWitness> meshWitnesses,
        List<Milestone> history) {
    /** The sizes of both bounds after some time on the clock and some steps of the exact search. */
    public record Milestone(String stage, double seconds, long work, long lowerPairs, long upperPairs) {}

    public Certificate {
        witnesses = List.copyOf(witnesses);
        meshWitnesses = List.copyOf(meshWitnesses);
        history = List.copyOf(history);
    }

    /** A level's. */
    public Certificate(
            VisibilityMatrix lower, VisibilityMatrix upper, List<Witness> witnesses, List<Milestone> history) {
        this(lower, upper, witnesses, List.of(), history);
    }

    public int witnessCount() {
        return witnesses.size() + meshWitnesses.size();
    }

    public long undecidedPairs() {
        return upper.pairCount() - lower.pairCount();
    }
}
