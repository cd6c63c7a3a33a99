package org.pvsbench.matrix;

import java.io.Serializable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.BinaryOperator;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Which viewer sees which target: immutable, with one {@link Row} for each viewer.
 *
 * <p>A level's matrix is {@linkplain MatrixShape#isSquare() square}. Its diagonal is always set, also in the result of
 * {@link #minus}, and is left out of every count of pairs.
 */
public final class VisibilityMatrix implements Serializable {
    private static final long serialVersionUID = 2L;

    private final MatrixShape shape;
    private final Row[] rows;

    /** The rows' own arrays once more, since a game's look-up should take one step through memory and not two. */
    private final long[] @Nullable [] spans;

    private final int[] firstPlaces;

    private VisibilityMatrix(MatrixShape shape, Row[] rows) {
        this.shape = shape;
        this.rows = rows;
        spans = new long[rows.length][];
        firstPlaces = new int[rows.length];
        for (int viewer = 0; viewer < rows.length; viewer++) {
            spans[viewer] = rows[viewer].span();
            firstPlaces[viewer] = rows[viewer].firstPlace();
        }
    }

    /** Asks for each row once, in order. */
    public static VisibilityMatrix of(MatrixShape shape, IntFunction<Row> rowOfViewer) {
        Row[] rows = new Row[shape.viewerCount()];
        for (int viewer = 0; viewer < rows.length; viewer++) {
            Row row = rowOfViewer.apply(viewer);
            if (row.last() >= shape.targetCount()) {
                throw new IllegalArgumentException(
                        "row " + viewer + " sees target " + row.last() + " in a matrix of " + shape);
            }
            rows[viewer] = shape.isSquare() ? row.with(viewer) : row;
        }
        return new VisibilityMatrix(shape, rows);
    }

    /** A square matrix. Asks for each row once, in order, and copies it. */
    public static VisibilityMatrix ofRows(int cellCount, IntFunction<BitSet> rowOfCell) {
        return of(MatrixShape.square(cellCount), cell -> Row.of(rowOfCell.apply(cell)));
    }

    /** A matrix that is not square. Asks for each row once, in order, and copies it. */
    public static VisibilityMatrix ofRows(int viewerCount, int targetCount, IntFunction<BitSet> rowOfViewer) {
        return of(MatrixShape.of(viewerCount, targetCount), viewer -> Row.of(rowOfViewer.apply(viewer)));
    }

    /** Every cell sees every cell. */
    public static VisibilityMatrix allVisible(int cellCount) {
        return allVisible(MatrixShape.square(cellCount));
    }

    /** Every viewer sees every target. They all share one row, so this takes little memory. */
    public static VisibilityMatrix allVisible(MatrixShape shape) {
        BitSet all = new BitSet();
        all.set(0, shape.targetCount());
        Row row = Row.of(all);
        return of(shape, viewer -> row);
    }

    public MatrixShape shape() {
        return shape;
    }

    public int viewerCount() {
        return rows.length;
    }

    public int targetCount() {
        return shape.targetCount();
    }

    public boolean isSquare() {
        return shape.isSquare();
    }

    /** The cells of a level, or the view cells of a mesh. */
    public int cellCount() {
        return viewerCount();
    }

    public boolean sees(int viewer, int target) {
        long[] span = spans[viewer];
        if (span == null) {
            return rows[viewer].contains(target);
        }
        int index = (target >> 6) - firstPlaces[viewer];
        return index >= 0 && index < span.length && (span[index] & (1L << target)) != 0;
    }

    /** What the viewer sees, itself included if the matrix is square. Nothing is copied. */
    public Row targetsOf(int viewer) {
        return rows[viewer];
    }

    /** A dense copy of {@link #targetsOf}, which a loop over the viewers of a large scene should avoid. */
    public BitSet row(int viewer) {
        return rows[viewer].toBitSet();
    }

    /** How many targets the viewer sees, apart from itself. */
    public int pairCount(int viewer) {
        return rows[viewer].size() - (isSquare() ? 1 : 0);
    }

    public long pairCount() {
        long count = 0;
        for (int viewer = 0; viewer < rows.length; viewer++) {
            count += pairCount(viewer);
        }
        return count;
    }

    /** The pairs of this matrix that the other lacks. */
    public VisibilityMatrix minus(VisibilityMatrix other) {
        return combine(other, Row::minus);
    }

    public VisibilityMatrix and(VisibilityMatrix other) {
        return combine(other, Row::and);
    }

    public VisibilityMatrix or(VisibilityMatrix other) {
        return combine(other, Row::or);
    }

    /** The pairs that are in one matrix and not in the other. */
    public VisibilityMatrix xor(VisibilityMatrix other) {
        return combine(other, Row::xor);
    }

    /** Viewers and targets exchanged. */
    public VisibilityMatrix transposed() {
        @Nullable RowAssembler[] columns = new RowAssembler[targetCount()];
        for (int viewer = 0; viewer < rows.length; viewer++) {
            int place = viewer >> 6;
            long bit = 1L << viewer;
            rows[viewer].forEach(target -> {
                RowAssembler column = columns[target];
                if (column == null) {
                    column = new RowAssembler();
                    columns[target] = column;
                }
                column.append(place, bit);
            });
        }
        return of(new MatrixShape(targetCount(), viewerCount(), isSquare()), target -> {
            RowAssembler column = columns[target];
            columns[target] = null;
            return column == null ? Row.EMPTY : column.finish();
        });
    }

    private VisibilityMatrix combine(VisibilityMatrix other, BinaryOperator<Row> operation) {
        if (!other.shape.equals(shape)) {
            throw new IllegalArgumentException("matrices of " + shape + " and of " + other.shape);
        }
        return of(shape, viewer -> operation.apply(rows[viewer], other.rows[viewer]));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof VisibilityMatrix matrix
                && shape.equals(matrix.shape)
                && Arrays.equals(rows, matrix.rows);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(rows);
    }

    @Override
    public String toString() {
        return "VisibilityMatrix[" + shape + ", " + pairCount() + " pairs]";
    }
}
