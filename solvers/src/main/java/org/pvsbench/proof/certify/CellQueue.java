package org.pvsbench.proof.certify;

/** The cells that a search from one viewer has met, in order. Starting again costs only as much as it held. */
final class CellQueue {
    private final int[] cells;
    private final boolean[] met;
    private int size;
    private int taken;

    CellQueue(int cellCount) {
        cells = new int[cellCount];
        met = new boolean[cellCount];
    }

    void startWith(int cell) {
        while (size > 0) {
            met[cells[--size]] = false;
        }
        taken = 0;
        add(cell);
    }

    /** Does nothing if the cell was met before. */
    void add(int cell) {
        if (!met[cell]) {
            met[cell] = true;
            cells[size++] = cell;
        }
    }

    boolean contains(int cell) {
        return met[cell];
    }

    boolean hasNext() {
        return taken < size;
    }

    int next() {
        return cells[taken++];
    }
}
