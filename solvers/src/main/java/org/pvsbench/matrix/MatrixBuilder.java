package org.pvsbench.matrix;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.BitSet;

/** Gathers pairs from any number of threads. Since bits are only ever set, their order cannot change the result. */
public final class MatrixBuilder {
    private static final VarHandle WORD = MethodHandles.arrayElementVarHandle(long[].class);

    private final long[][] rows;

    public MatrixBuilder(int cellCount) {
        rows = new long[cellCount][(cellCount + Long.SIZE - 1) / Long.SIZE];
    }

    /** Returns whether the pair is new. */
    public boolean add(int viewer, int target) {
        long bit = 1L << target;
        return !sees(viewer, target) && ((long) WORD.getAndBitwiseOr(rows[viewer], target >> 6, bit) & bit) == 0;
    }

    /** May lag behind other threads: a result that must repeat cannot depend on rows that they are writing. */
    public boolean sees(int viewer, int target) {
        return (rows[viewer][target >> 6] & (1L << target)) != 0;
    }

    public VisibilityMatrix build() {
        return VisibilityMatrix.ofRows(rows.length, cell -> BitSet.valueOf(rows[cell]));
    }
}
