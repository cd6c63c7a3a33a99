package org.pvsbench.harness.check;

import java.util.List;
import org.pvsbench.matrix.VisibilityMatrix;

/** Judges the matrices of one level against those of the baseline. */
interface Comparison {
    /** Adds to the faults and notes. */
    void judge(Baseline.Trial before, VisibilityMatrix matrix, List<Integer> unsampledCells, Finding finding);
}
