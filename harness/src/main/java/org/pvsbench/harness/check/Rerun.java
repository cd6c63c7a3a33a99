package org.pvsbench.harness.check;

import java.util.List;
import org.pvsbench.matrix.VisibilityMatrix;

/** A trial of the baseline and what it has given now. The judges add to the finding. */
record Rerun(
        Baseline.Trial before, long seed, VisibilityMatrix matrix, List<Integer> unsampledCells, Finding finding) {}
