package org.pvsbench.harness.score;

import org.pvsbench.harness.results.ResultsFolder.Bounds;
import org.pvsbench.harness.results.Run;
import org.pvsbench.matrix.VisibilityMatrix;

/** Counts the errors that a certificate proves, and those that it leaves open. */
public final class ProvenScorer {
    private final Bounds bounds;
    private final VisibilityMatrix undecided;

    public ProvenScorer(Bounds bounds) {
        this.bounds = bounds;
        this.undecided = bounds.upper().minus(bounds.lower());
    }

    public Run.Proven score(VisibilityMatrix matrix) {
        return new Run.Proven(
                bounds.lower().minus(matrix).pairCount(),
                matrix.minus(bounds.upper()).pairCount(),
                undecided.minus(matrix).pairCount(),
                undecided.and(matrix).pairCount(),
                bounds.lower().pairCount());
    }
}
