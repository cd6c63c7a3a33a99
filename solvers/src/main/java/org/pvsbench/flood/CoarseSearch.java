package org.pvsbench.flood;

import java.util.Arrays;

/** The coarse flood: from each gate of a cell, on through every gate that faces it. */
final class CoarseSearch implements Rows.Search {
    private final Gates gates;
    private final Rows rows;
    private final int[] lastSourceOfCell;
    private final int[] queue;
    private long steps;

    CoarseSearch(Gates gates, Rows rows) {
        this.gates = gates;
        this.rows = rows;
        lastSourceOfCell = new int[gates.cellCount()];
        Arrays.fill(lastSourceOfCell, -1);
        queue = new int[gates.count()];
    }

    @Override
    public CellSet rowOf(int cell) {
        CellSet row = new CellSet(cell);
        for (int gate = gates.firstGate[cell]; gate < gates.firstGate[cell + 1]; gate++) {
            floodFrom(gate, row);
        }
        // The earlier end decides a pair, as in the finer floods, so that this one holds all of theirs.
        for (int other = 0; other < gates.cellCount(); other++) {
            if (rows.isReadable(other, cell) && rows.of(other).contains(cell)) {
                row.add(other);
            }
        }
        return row;
    }

    private void floodFrom(int source, CellSet row) {
        int length = 0;
        queue[length++] = source;
        lastSourceOfCell[gates.from(source)] = source;
        lastSourceOfCell[gates.into[source]] = source;
        for (int i = 0; i < length; i++) {
            int cell = gates.into[queue[i]];
            row.add(cell);
            for (int gate = gates.firstGate[cell]; gate < gates.firstGate[cell + 1]; gate++) {
                if (lastSourceOfCell[gates.into[gate]] != source
                        && gates.faces(source, gate)
                        && !gates.turnsBack(source, gate)) {
                    lastSourceOfCell[gates.into[gate]] = source;
                    queue[length++] = gate;
                }
            }
        }
        steps += length;
    }

    @Override
    public long steps() {
        return steps;
    }
}
