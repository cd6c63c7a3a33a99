package org.pvsbench.matrix;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Gathers pairs from any number of threads, in memory that follows the pairs. Since they are only ever added, their
 * order cannot change the result.
 */
public final class MatrixBuilder {
    /** Plain bits are the quickest, and this many take only 8 MB. */
    private static final long MOST_PAIRS_KEPT_PLAIN = 1L << 26;

    private final MatrixShape shape;
    private final MutableRow[] rows;

    /** The arrays of the rows that are plain from the start. A sampler asks for the same pairs again and again. */
    private final long[] @Nullable [] plainRows;

    /** For a level, whose cells are both the viewers and the targets. */
    public MatrixBuilder(int cellCount) {
        this(MatrixShape.square(cellCount));
    }

    /** For a matrix that is not square, even if the two counts are equal. */
    public MatrixBuilder(int viewerCount, int targetCount) {
        this(MatrixShape.of(viewerCount, targetCount));
    }

    public MatrixBuilder(MatrixShape shape) {
        this.shape = shape;
        rows = new MutableRow[shape.viewerCount()];
        boolean isSmall = shape.possiblePairs() <= MOST_PAIRS_KEPT_PLAIN;
        Arrays.setAll(rows, viewer -> new MutableRow(shape.targetCount(), isSmall));
        plainRows = new long[rows.length][];
        for (int viewer = 0; viewer < rows.length; viewer++) {
            plainRows[viewer] = rows[viewer].plainWords();
        }
    }

    /** Returns whether the pair is new. */
    public boolean add(int viewer, int target) {
        return !sees(viewer, target) && rows[viewer].add(target);
    }

    public void addAll(int viewer, Row targets) {
        rows[viewer].addAll(targets);
    }

    /** May lag behind other threads: a result that must repeat cannot depend on rows that they are writing. */
    public boolean sees(int viewer, int target) {
        long[] words = plainRows[viewer];
        return words == null ? rows[viewer].contains(target) : (words[target >> 6] & (1L << target)) != 0;
    }

    /** A copy of what has been added for the viewer so far. */
    public Row targetsOf(int viewer) {
        return rows[viewer].toRow();
    }

    public VisibilityMatrix build() {
        return VisibilityMatrix.of(shape, this::targetsOf);
    }
}
