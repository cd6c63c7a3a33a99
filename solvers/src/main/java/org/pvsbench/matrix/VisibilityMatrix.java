package org.pvsbench.matrix;

import java.io.Serializable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Which cell sees which: immutable, with the diagonal always set. Counts are of ordered pairs of different cells.
 *
 * <p>A row keeps only the 64-bit words from its first set bit to its last, so that a large level whose cells see their
 * neighbourhood takes far less than the square of its size.
 */
public final class VisibilityMatrix implements Serializable {
    private static final long serialVersionUID = 1L;

    private final int[] firstWords;
    private final long[][] rows;

    private VisibilityMatrix(int[] firstWords, long[][] rows) {
        this.firstWords = firstWords;
        this.rows = rows;
    }

    /** Asks for each row once, in order, and copies it. */
    public static VisibilityMatrix ofRows(int cellCount, IntFunction<BitSet> rowOfCell) {
        int[] firstWords = new int[cellCount];
        long[][] rows = new long[cellCount][];
        for (int cell = 0; cell < cellCount; cell++) {
            BitSet row = (BitSet) rowOfCell.apply(cell).clone();
            if (row.length() > cellCount) {
                throw new IllegalArgumentException(
                        "row " + cell + " sees cell " + (row.length() - 1) + " of " + cellCount);
            }
            row.set(cell);
            firstWords[cell] = row.nextSetBit(0) / Long.SIZE;
            rows[cell] = row.get(firstWords[cell] * Long.SIZE, row.length()).toLongArray();
        }
        return new VisibilityMatrix(firstWords, rows);
    }

    /** Every cell sees every cell. */
    public static VisibilityMatrix allVisible(int cellCount) {
        BitSet all = new BitSet();
        all.set(0, cellCount);
        return ofRows(cellCount, cell -> all);
    }

    public int cellCount() {
        return rows.length;
    }

    /** Takes constant time. */
    public boolean sees(int viewer, int target) {
        int word = (target >> 6) - firstWords[viewer];
        return word >= 0 && word < rows[viewer].length && (rows[viewer][word] & (1L << target)) != 0;
    }

    /** A copy of what the cell sees, itself included. */
    public BitSet row(int viewer) {
        long[] words = new long[firstWords[viewer] + rows[viewer].length];
        System.arraycopy(rows[viewer], 0, words, firstWords[viewer], rows[viewer].length);
        return BitSet.valueOf(words);
    }

    /** How many other cells this one sees. */
    public int pairCount(int viewer) {
        int count = -1;
        for (long word : rows[viewer]) {
            count += Long.bitCount(word);
        }
        return count;
    }

    public long pairCount() {
        long count = 0;
        for (int cell = 0; cell < cellCount(); cell++) {
            count += pairCount(cell);
        }
        return count;
    }

    /** The pairs of this matrix that the other lacks. */
    public VisibilityMatrix minus(VisibilityMatrix other) {
        return combine(other, BitSet::andNot);
    }

    public VisibilityMatrix and(VisibilityMatrix other) {
        return combine(other, BitSet::and);
    }

    public VisibilityMatrix or(VisibilityMatrix other) {
        return combine(other, BitSet::or);
    }

    /** Viewers and targets exchanged. */
    public VisibilityMatrix transposed() {
        int[] starts = new int[cellCount()];
        BitSet[] columns = new BitSet[cellCount()];
        for (int viewer = 0; viewer < cellCount(); viewer++) {
            BitSet row = row(viewer);
            for (int target = row.nextSetBit(0); target >= 0; target = row.nextSetBit(target + 1)) {
                if (columns[target] == null) {
                    columns[target] = new BitSet();
                    starts[target] = viewer / Long.SIZE;
                }
                columns[target].set(viewer - starts[target] * Long.SIZE);
            }
        }
        return new VisibilityMatrix(
                starts, Arrays.stream(columns).map(BitSet::toLongArray).toArray(long[][]::new));
    }

    private VisibilityMatrix combine(VisibilityMatrix other, BiConsumer<BitSet, BitSet> operation) {
        if (other.cellCount() != cellCount()) {
            throw new IllegalArgumentException("matrices of " + cellCount() + " and " + other.cellCount() + " cells");
        }
        return ofRows(cellCount(), cell -> {
            BitSet row = row(cell);
            operation.accept(row, other.row(cell));
            return row;
        });
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof VisibilityMatrix matrix
                && Arrays.equals(firstWords, matrix.firstWords)
                && Arrays.deepEquals(rows, matrix.rows);
    }

    @Override
    public int hashCode() {
        return Arrays.deepHashCode(rows);
    }

    @Override
    public String toString() {
        return "VisibilityMatrix[" + cellCount() + " cells, " + pairCount() + " pairs]";
    }
}
