package org.pvsbench.level.map;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What the names of textures mean. The first row that fits a name counts. */
final class TextureTable<T> {
    private record NameRule<T>(Predicate<String> fits, T meaning) {}

    private final List<NameRule<T>> rows = new ArrayList<>();
    private final T otherwise;

    TextureTable(T otherwise) {
        this.otherwise = otherwise;
    }

    TextureTable<T> named(T meaning, String... names) {
        rows.add(new NameRule<>(List.of(names)::contains, meaning));
        return this;
    }

    TextureTable<T> startingWith(T meaning, String... starts) {
        rows.add(new NameRule<>(name -> Stream.of(starts).anyMatch(name::startsWith), meaning));
        return this;
    }

    T get(String name) {
        return rows.stream()
                .filter(row -> row.fits().test(name))
                .findFirst()
                .map(NameRule::meaning)
                .orElse(otherwise);
    }
}
