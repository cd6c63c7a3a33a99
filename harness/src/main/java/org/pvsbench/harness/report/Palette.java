package org.pvsbench.harness.report;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pvsbench.harness.report.figure.Style;

/**
 * Gives each series a style of its own. No colour or marker is used twice until all have been used once. The series
 * that bears a generator's name looks the same in every report, so that the figures of one paper agree.
 */
final class Palette {
    /** Of {@link Style#contrastWith}. Below this, a thin line is easily taken for one in a colour that a user chose. */
    private static final int LEAST_CONTRAST = 25_000;

    /** Blue, for a series that has nothing to differ from. */
    private static final int FIRST_HUE = 7;

    /** Fixed, so that a new generator changes no figure. Those for meshes share the hues of their kin for levels. */
    private static final Map<String, Integer> HUE_OF_GENERATOR = Map.ofEntries(
            Map.entry("csg-portals", 0),
            Map.entry("global-rays", 0),
            Map.entry("external", 1),
            Map.entry("guided-lines", 2),
            Map.entry("guided-rays", 2),
            Map.entry("id-buffer", 3),
            Map.entry("merged-flood", 4),
            Map.entry("portal-flood", 5),
            Map.entry("shaft-cull", 5),
            Map.entry("portal-vertex", 6),
            Map.entry("adaptive-id-buffer", 6),
            Map.entry("ray-sampling", 7),
            Map.entry("stored", 8),
            Map.entry("exact", 9),
            Map.entry("textbook-flood", 10));

    private final Map<String, Style> styles = new HashMap<>();
    private final List<Style> chosenByUser = new ArrayList<>();

    record Wish(String series, String generator, Optional<Color> colour) {}

    /** Those that are added first differ most from each other. A series that has its style keeps it. */
    void add(List<Wish> wishes) {
        Comparator<Wish> turn = Comparator.comparing(
                        (Wish wish) -> wish.colour().isEmpty())
                .thenComparing(wish -> !wish.series().equals(wish.generator()));
        wishes.stream()
                .sorted(turn)
                .filter(wish -> !styles.containsKey(wish.series()))
                .forEachOrdered(wish -> {
                    Style free = free(wish.generator());
                    Style style = wish.colour().map(free::withColour).orElse(free);
                    wish.colour().ifPresent(colour -> chosenByUser.add(style));
                    styles.put(wish.series(), style);
                });
    }

    /** For series that are no methods, such as levels. */
    Style next() {
        String name = Integer.toString(styles.size());
        add(List.of(new Wish(name, "", Optional.empty())));
        return of(name);
    }

    Style of(String series) {
        return Objects.requireNonNull(styles.get(series), series);
    }

    /** The generator's own hue, or else the one that is least like those in use. */
    private Style free(String generator) {
        int variant = styles.size() / Style.HUES;
        List<Style> used = styles.values().stream()
                .filter(style -> style.variant() == variant)
                .toList();
        List<Style> unused = IntStream.range(0, Style.HUES)
                .mapToObj(step -> new Style((FIRST_HUE + step) % Style.HUES, variant))
                .filter(style -> used.stream().noneMatch(other -> other.hue() == style.hue()))
                .toList();
        return unused.stream()
                .filter(style -> style.hue() == HUE_OF_GENERATOR.getOrDefault(generator, -1))
                .filter(style -> contrast(style, chosenByUser) >= LEAST_CONTRAST)
                .findFirst()
                .orElseGet(() -> unused.stream()
                        .max(Comparator.comparingInt(style -> contrast(style, used)))
                        .orElseThrow());
    }

    private static int contrast(Style style, List<Style> others) {
        return others.stream().mapToInt(style::contrastWith).min().orElse(Integer.MAX_VALUE);
    }
}
