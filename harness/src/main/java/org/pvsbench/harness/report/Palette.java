package org.pvsbench.harness.report;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pvsbench.generator.Generator;
import org.pvsbench.generator.Ladder;
import org.pvsbench.generator.Spec;
import org.pvsbench.harness.figure.Style;

/**
 * Gives each series a style of its own. A generator's standard series look the same in every results folder, whatever
 * else is there, so that the figures of one paper agree; they share a hue, and differ in line and fill.
 */
final class Palette {
    private static final int VARIANTS = 4;

    private final Map<String, Style> styles = new HashMap<>();

    /** @param generatorOfSeries by the series' name, in the order in which they get to choose */
    Palette(Map<String, String> generatorOfSeries) {
        List<Generator> generators = Spec.registeredGenerators();
        Map<String, Style> plainStyles = new HashMap<>();
        for (int hue = 0; hue < Math.min(generators.size(), Style.HUES); hue++) {
            plainStyles.put(generators.get(hue).name(), new Style(hue, 0));
            List<String> labels = generators.get(hue).ladders().stream()
                    .map(Ladder::label)
                    .sorted()
                    .toList();
            for (int variant = 0; variant < labels.size(); variant++) {
                if (generatorOfSeries.containsKey(labels.get(variant))) {
                    styles.put(labels.get(variant), new Style(hue, variant));
                }
            }
        }
        Map<String, String> others = new LinkedHashMap<>(generatorOfSeries);
        others.keySet().removeAll(styles.keySet());
        others.forEach((name, generator) -> styles.put(name, firstFree(Stream.ofNullable(plainStyles.get(generator)))));
    }

    /** Every style in turn. It starts at blue and strides through the hues, so that the first few differ most. */
    static Style nth(int index) {
        return new Style((7 + 5 * index) % Style.HUES, index / Style.HUES % VARIANTS);
    }

    Style of(String series) {
        return Objects.requireNonNull(styles.get(series), series);
    }

    private Style firstFree(Stream<Style> preferred) {
        return Stream.concat(
                        preferred, IntStream.range(0, VARIANTS * Style.HUES).mapToObj(Palette::nth))
                .filter(style -> !styles.containsValue(style))
                .findFirst()
                .orElseGet(() -> nth(styles.size()));
    }
}
