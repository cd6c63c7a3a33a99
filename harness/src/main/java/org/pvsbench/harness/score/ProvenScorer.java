package org.pvsbench.harness.score;

import org.pvsbench.harness.results.ResultsFolder.Bounds;
import org.pvsbench.harness.results.Run;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;

/** Counts the errors that a certificate proves, and those that it leaves open. */
final class ProvenScorer {
    private final Bounds bounds;
    private final VisibilityMatrix undecided;
    private final ReferenceScorer againstWitnessed;

    ProvenScorer(Scene scene, Bounds bounds) {
        this.againstWitnessed = new ReferenceScorer(scene, bounds.lower());
        this.bounds = bounds;
        this.undecided = bounds.undecided();
    }

    Run.Proven score(VisibilityMatrix matrix) {
        Run.Scores witnessed = againstWitnessed.score(matrix);
        return new Run.Proven(
                witnessed.missedPairs(),
                matrix.minus(bounds.upper()).pairCount(),
                undecided.minus(matrix).pairCount(),
                undecided.and(matrix).pairCount(),
                witnessed.referencePairs(),
                witnessed.worstCell(),
                witnessed.worstCellMissedPairs(),
                witnessed.missedFaces());
    }
}
