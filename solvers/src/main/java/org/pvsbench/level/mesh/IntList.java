package org.pvsbench.level.mesh;

import java.util.Arrays;

/** A list of ints without boxing. */
final class IntList {
    private int[] values = new int[16];
    private int size;

    int size() {
        return size;
    }

    int get(int index) {
        return values[index];
    }

    void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, size + size / 2);
        }
        values[size++] = value;
    }

    void clear() {
        size = 0;
    }

    int[] slice(int from, int to) {
        return Arrays.copyOfRange(values, from, to);
    }

    /** Gives up the values, and the memory that held them. */
    int[] drain() {
        int[] all = slice(0, size);
        values = new int[16];
        size = 0;
        return all;
    }
}
