package org.pvsbench.harness.results;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that is kept of a trial beside its matrix.
 *
 * @param worstCamera where its pixel error is greatest, if it has any
 * @param solvedFrom a digest of the level, settings and code behind the matrix
 * @param scoredFrom a digest of the reference, certificate and code behind the scores
 */
public record TrialRecord(
        Run run, List<Integer> unsampledCells, @Nullable Viewpoint worstCamera, String solvedFrom, String scoredFrom) {

    public record Viewpoint(double x, double y, double z, double yawDegrees, double pitchDegrees) {}
}
