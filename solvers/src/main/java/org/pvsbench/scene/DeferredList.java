package org.pvsbench.scene;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An immutable list whose elements are all made when the first is asked for. Any thread may ask. */
final class DeferredList<T> extends AbstractList<T> implements RandomAccess {
    private final int size;
    private @Nullable Supplier<List<T>> maker;
    private volatile @Nullable List<T> elements;

    DeferredList(int size, Supplier<List<T>> maker) {
        this.size = size;
        this.maker = maker;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public T get(int index) {
        List<T> made = elements;
        return (made == null ? make() : made).get(index);
    }

    /** The maker is dropped, with all that it holds. */
    synchronized List<T> make() {
        if (maker != null) {
            elements = List.copyOf(maker.get());
            maker = null;
        }
        return Objects.requireNonNull(elements);
    }
}
