package org.pvsbench.generator;

import java.util.List;

/**
 * Settings from cheap to thorough, drawn as one series.
 *
 * @param rungs each as typed after the generator's name, such as {@code rays=16,points=grid}
 */
public record Ladder(String label, List<String> rungs) {
    public Ladder {
        rungs = List.copyOf(rungs);
    }

    public static Ladder of(String label, String... rungs) {
        return new Ladder(label, List.of(rungs));
    }
}
