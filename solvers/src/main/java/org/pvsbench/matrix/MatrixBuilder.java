package org.pvsbench.matrix;

import java.util.Arrays;

/**
 * Gathers pairs from any number of threads, in memory that follows the pairs. Since they are only ever added, their
 * order cannot change the result.
 */
public final class MatrixBuilder {
    private final MatrixShape shape;
    private final MutableRow[] rows;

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
        Arrays.setAll(rows, viewer -> new MutableRow(shape.targetCount()));
    }

    /** Returns whether the pair is new. */
    public boolean add(int viewer, int target) {
        return rows[viewer].add(target);
    }

    public void addAll(int viewer, Row targets) {
        rows[viewer].addAll(targets);
    }

    /** May lag behind other threads: a result that must repeat cannot depend on rows that they are writing. */
    public boolean sees(int viewer, int target) {
        return rows[viewer].contains(target);
    }

    /** A copy of what has been added for the viewer so far. */
    public Row targetsOf(int viewer) {
        return rows[viewer].toRow();
    }

    public VisibilityMatrix build() {
        return VisibilityMatrix.of(shape, this::targetsOf);
    }
}
