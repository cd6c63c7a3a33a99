package org.pvsbench.io;

import java.io.IOException;
import java.nio.file.Path;

/** What a writer makes of a file that is in its way, and that does not match a receipt. */
public enum Appraisal {
    /** All that it holds will be in the new file too, such as a level that only lacks its PVS. */
    NOTHING_TO_LOSE,
    /** It bears pvsbench's mark, as a copy or a file from 0.1.0 does. That counts unless a receipt shows a change. */
    LOOKS_OURS,
    /** It could be the very file that is about to be made. The work goes ahead, and the bytes are compared after it. */
    MAY_COME_OUT_SAME,
    /** It may be somebody's work. */
    PRECIOUS;

    /** Appraises a regular file that is not empty. */
    @FunctionalInterface
    public interface Appraiser {
        Appraisal of(Path file) throws IOException;
    }

    /** This if the condition holds, and otherwise {@link #PRECIOUS}. */
    public Appraisal when(boolean condition) {
        return condition ? this : PRECIOUS;
    }
}
