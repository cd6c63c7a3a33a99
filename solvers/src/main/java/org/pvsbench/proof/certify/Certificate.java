package org.pvsbench.proof.certify;

import java.util.List;
import java.util.stream.Stream;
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

    /** The milestone that describes these bounds. */
    public Milestone last() {
        return history.get(history.size() - 1);
    }

    /** This certificate after one more stage, which took that long and left that upper bound. */
    public Certificate withUpper(VisibilityMatrix bound, String stage, double seconds) {
        Milestone next =
                new Milestone(stage, last().seconds() + seconds, last().work(), lower.pairCount(), bound.pairCount());
        return new Certificate(
                lower,
                bound,
                witnesses,
                meshWitnesses,
                Stream.concat(history.stream(), Stream.of(next)).toList());
    }

    public int witnessCount() {
        return witnesses.size() + meshWitnesses.size();
    }

    public long undecidedPairs() {
        return upper.pairCount() - lower.pairCount();
    }
}
