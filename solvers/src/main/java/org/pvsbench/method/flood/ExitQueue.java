package org.pvsbench.method.flood;

/** Exits in the order of their arrival. Each may be added once before the queue has been empty again. */
final class ExitQueue {
    private final int[] exits;
    private int start;
    private int end;

    ExitQueue(int exitCount) {
        exits = new int[exitCount];
    }

    void add(int exit) {
        exits[end++] = exit;
    }

    /** Returns -1 if it is empty. */
    int poll() {
        if (start < end) {
            return exits[start++];
        }
        start = 0;
        end = 0;
        return -1;
    }
}
