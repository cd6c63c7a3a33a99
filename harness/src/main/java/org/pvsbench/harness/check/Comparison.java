package org.pvsbench.harness.check;

import java.io.IOException;
import java.util.List;

/** Judges the matrices of one level against those of the baseline. */
interface Comparison {
    /** Takes the trials of one setting together: they differ only in their seeds and repeats. */
    void judge(List<Rerun> setting) throws IOException;
}
