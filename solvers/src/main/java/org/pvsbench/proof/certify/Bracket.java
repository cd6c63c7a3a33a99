package org.pvsbench.proof.certify;

import java.util.concurrent.atomic.LongAdder;
import org.pvsbench.matrix.MatrixBuilder;
import org.pvsbench.matrix.MatrixShape;
import org.pvsbench.matrix.MutableRow;
import org.pvsbench.matrix.Row;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Witness;

/** The two bounds of a level while they close in. Threads may read them together while none changes them. */
final class Bracket {
    private final int cellCount;
    private final MatrixBuilder lower;
    private final LongAdder lowerPairs = new LongAdder();

    /** Empty until something is known to be hidden, since all pairs of a large level would not fit. */
    private MutableRow[] upper = {};

    private long upperPairs;

    Bracket(int cellCount) {
        this.cellCount = cellCount;
        lower = new MatrixBuilder(cellCount);
        upperPairs = (long) cellCount * (cellCount - 1);
    }

    boolean hasUpperBound() {
        return upper.length > 0;
    }

    /** The matrix must be symmetric. */
    void keepWithin(VisibilityMatrix conservative) {
        VisibilityMatrix kept = hasUpperBound() ? conservative.and(upper()) : conservative;
        upper = new MutableRow[cellCount];
        for (int cell = 0; cell < cellCount; cell++) {
            upper[cell] = new MutableRow(cellCount);
            upper[cell].addAll(kept.targetsOf(cell));
        }
        upperPairs = kept.pairCount();
    }

    boolean mightSee(int viewer, int target) {
        return !hasUpperBound() || upper[viewer].contains(target);
    }

    boolean sees(int viewer, int target) {
        return lower.sees(viewer, target);
    }

    /** The cells that are neither proven visible from this one nor hidden. */
    Row undecided(int viewer) {
        return upper[viewer].toRow().minus(lower.targetsOf(viewer).with(viewer));
    }

    /** Credits every pair of cells along the line. Threads may do this together. */
    void prove(Witness witness) {
        int[] cells = witness.cellArray();
        int added = 0;
        for (int near = 0; near < cells.length; near++) {
            for (int far = near + 1; far < cells.length; far++) {
                if (!lower.sees(cells[near], cells[far]) && cells[near] != cells[far]) {
                    added += lower.add(cells[near], cells[far]) ? 1 : 0;
                    added += lower.add(cells[far], cells[near]) ? 1 : 0;
                }
            }
        }
        lowerPairs.add(added);
    }

    void hide(int viewer, int target) {
        if (upper[viewer].remove(target) && upper[target].remove(viewer)) {
            upperPairs -= 2;
        }
    }

    long lowerPairs() {
        return lowerPairs.sum();
    }

    long upperPairs() {
        return upperPairs;
    }

    VisibilityMatrix upper() {
        return VisibilityMatrix.of(MatrixShape.square(cellCount), cell -> upper[cell].toRow());
    }
}
