package org.pvsbench.proof.certify;

import java.util.List;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Witness;

/**
 * A bracket round the true visibility of one scene. Both bounds are symmetric.
 *
 * @param lower the pairs along the witnesses, which are proven visible
 * @param upper all pairs but those proven hidden
 * @param witnesses each accepted by the exact checker
 * @param history the gap as it narrowed; the last entry describes these bounds
 */
public record Certificate(
        VisibilityMatrix lower, VisibilityMatrix upper, List<Witness> witnesses, List<Milestone> history) {
    /** The sizes of both bounds after some time on the clock and some steps of the exact search. */
    public record Milestone(String stage, double seconds, long work, long lowerPairs, long upperPairs) {}

    public Certificate {
        witnesses = List.copyOf(witnesses);
        history = List.copyOf(history);
    }

    public long undecidedPairs() {
        return upper.pairCount() - lower.pairCount();
    }
}
