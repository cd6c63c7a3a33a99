package org.pvsbench.scene;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** An immutable list of numbers in a fifth of the room that boxes would take. A dense level has millions of witnesses. */
final class PackedInts extends AbstractList<Integer> implements RandomAccess {
    private final int[] values;

    PackedInts(int[] values) {
        this.values = values.clone();
    }

    static PackedInts copyOf(List<Integer> list) {
        return list instanceof PackedInts same
                ? same
                : new PackedInts(list.stream().mapToInt(Integer::intValue).toArray());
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
