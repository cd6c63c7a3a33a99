package org.pvsbench.scene;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** An immutable list of numbers in a fifth of the room that boxes would take. A dense level has millions of witnesses. */
final class IntList extends AbstractList<Integer> implements RandomAccess {
    private final int[] values;

    IntList(int[] values) {
        this.values = values.clone();
    }

    static IntList copyOf(List<Integer> list) {
        return list instanceof IntList same
                ? same
                : new IntList(list.stream().mapToInt(Integer::intValue).toArray());
    }

    @Override
    public Integer get(int index) {
        return values[index];
    }

    @Override
    public int size() {
        return values.length;
    }

    int[] toInts() {
        return values.clone();
    }
}
