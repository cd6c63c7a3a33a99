package org.pvsbench.method.guided;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.pvsbench.lines.PortalWalk;
import org.pvsbench.matrix.MatrixBuilder;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Witness;

/** The pairs that some lines prove visible, with those lines. Threads may read it together while none adds to it. */
public final class WitnessedPairs {
    private final MatrixBuilder pairs;
    private final List<Witness> witnesses = new ArrayList<>();
    private long pairCount;

    public WitnessedPairs(int cellCount) {
        pairs = new MatrixBuilder(cellCount);
    }

    public static WitnessedPairs of(int cellCount, List<Witness> witnesses) {
        WitnessedPairs pairs = new WitnessedPairs(cellCount);
        witnesses.forEach(pairs::add);
        return pairs;
    }

    /** Credits every pair of cells along the line, and keeps the line if one was new. */
    public void add(Witness witness) {
        int[] cells = witness.cellArray();
        long before = pairCount;
        for (int far = 1; far < cells.length; far++) {
            for (int near = 0; near < far; near++) {
                if (cells[near] != cells[far] && pairs.add(cells[near], cells[far])) {
                    pairs.add(cells[far], cells[near]);
                    pairCount += 2;
                }
            }
        }
        if (pairCount > before) {
            witnesses.add(witness);
        }
    }

    public boolean sees(int viewer, int target) {
        return viewer == target || pairs.sees(viewer, target);
    }

    /** Whether the walk's last line joins two cells that are not yet known to see each other. */
    boolean lacksPairOf(PortalWalk walk) {
        for (int near = 0; near < walk.count(); near++) {
            int viewer = walk.cell(near);
            for (int far = walk.count(); far > near; far--) {
                if (!sees(viewer, walk.cell(far))) {
                    return true;
                }
            }
        }
        return false;
    }

    public long pairCount() {
        return pairCount;
    }

    /** A view, in the order added. */
    public List<Witness> witnesses() {
        return Collections.unmodifiableList(witnesses);
    }

    public VisibilityMatrix matrix() {
        return pairs.build();
    }
}
