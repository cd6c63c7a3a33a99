package org.pvsbench.generator;

import java.util.List;
import java.util.Set;
import org.pvsbench.scene.Scene;

/**
 * Settings from cheap to thorough, drawn as one series.
 *
 * @param rungs each as typed after the generator's name, such as {@code rays=16,points=grid}
 * @param needs what a scene must have besides the generator's own needs, where levels and meshes want different rungs
 */
public record Ladder(String label, List<String> rungs, Set<Need> needs) {
    public Ladder {
        rungs = List.copyOf(rungs);
        needs = Set.copyOf(needs);
    }

    public Ladder(String label, List<String> rungs) {
        this(label, rungs, Set.of());
    }

    public static Ladder of(String label, String... rungs) {
        return new Ladder(label, List.of(rungs));
    }

    /** The same, to be climbed only on scenes that meet the need. */
    public Ladder onlyWith(Need need) {
        return new Ladder(label, rungs, Set.of(need));
    }

    /** The same with each rung's matrix made symmetric, so that it compares fairly with methods whose answers are. */
    public Ladder symmetric() {
        return new Ladder(
                label,
                rungs.stream()
                        .map(rung -> rung + (rung.isEmpty() ? "" : ",") + "symmetric=true")
                        .toList(),
                needs);
    }

    public boolean fits(Scene scene) {
        return needs.stream().allMatch(need -> need.isMetBy(scene));
    }
}
