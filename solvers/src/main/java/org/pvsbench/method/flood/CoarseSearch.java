package org.pvsbench.method.flood;

import java.util.Arrays;
import java.util.BitSet;
import org.pvsbench.matrix.Row;

/** The coarse flood: from each exit of a cell, on through every exit that faces it. */
final class CoarseSearch implements Rows.Search {
    private final FlatExits exits;
    private final Rows rows;
    private final int[] lastSourceOfCell;
    private final int[] queue;
    private long steps;

    CoarseSearch(FlatExits exits, Rows rows) {
        this.exits = exits;
        this.rows = rows;
        lastSourceOfCell = new int[exits.cellCount()];
        Arrays.fill(lastSourceOfCell, -1);
        queue = new int[exits.count()];
    }

    @Override
    public Row rowOf(int cell) {
        BitSet row = new BitSet();
        row.set(cell);
        for (int exit = exits.firstExit[cell]; exit < exits.firstExit[cell + 1]; exit++) {
            floodFrom(exit, row);
        }
        // The earlier end decides a pair, as in the finer floods, so that this one holds all of theirs.
        for (int other = 0; other < exits.cellCount(); other++) {
            if (rows.isReadable(other, cell) && rows.of(other).contains(cell)) {
                row.set(other);
            }
        }
        return Row.of(row);
    }

    private void floodFrom(int source, BitSet row) {
        int length = 0;
        queue[length++] = source;
        lastSourceOfCell[exits.from(source)] = source;
        lastSourceOfCell[exits.into[source]] = source;
        for (int i = 0; i < length; i++) {
            int cell = exits.into[queue[i]];
            row.set(cell);
            for (int exit = exits.firstExit[cell]; exit < exits.firstExit[cell + 1]; exit++) {
                if (lastSourceOfCell[exits.into[exit]] != source
                        && exits.faces(source, exit)
                        && !exits.turnsBack(source, exit)) {
                    lastSourceOfCell[exits.into[exit]] = source;
                    queue[length++] = exit;
                }
            }
        }
        steps += length;
    }

    @Override
    public long steps() {
        return steps;
    }

    @Override
    public boolean skipsSettledPairs() {
        return false;
    }
}
