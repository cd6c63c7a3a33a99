package org.pvsbench.method.flood;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;
import org.pvsbench.matrix.MutableRow;
import org.pvsbench.matrix.Row;

/**
 * Passes the lines that one row has found on to later rows, since every cell on a line sees all the others. A line goes
 * only to rows that wait for its finder anyway, so threads cannot change what a row is given.
 */
final class SharedLines {
    private final Rows rows;
    private final AtomicReferenceArray<@Nullable MutableRow> seenByCell;

    SharedLines(Rows rows, int cellCount) {
        this.rows = rows;
        seenByCell = new AtomicReferenceArray<>(cellCount);
    }

    void share(int finder, int[] cellsOnLine) {
        Row line = Row.of(cellsOnLine);
        for (int cell : cellsOnLine) {
            if (rows.isReadable(/* cell= */ finder, /* reader= */ cell)) {
                if (seenByCell.get(cell) == null) {
                    seenByCell.compareAndSet(cell, null, new MutableRow(seenByCell.length()));
                }
                Objects.requireNonNull(seenByCell.get(cell)).addAll(line);
            }
        }
    }

    /** The cells on the lines that this one was given, which are then forgotten. */
    Row takeFor(int cell) {
        MutableRow seen = seenByCell.getAndSet(cell, null);
        return seen == null ? Row.EMPTY : seen.toRow();
    }
}
