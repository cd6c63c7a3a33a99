package org.pvsbench.harness.report;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pvsbench.generator.Generator;
import org.pvsbench.generator.Ladder;
import org.pvsbench.generator.Spec;
import org.pvsbench.harness.report.figure.Style;

/**
 * Gives each series a style of its own. A generator's standard series look the same in every results folder, whatever
 * else is there, so that the figures of one paper agree; they share a hue, and differ in line and fill.
 */
final class Palette {
    private static final int VARIANTS = 4;

    /** Each has the hue of its index. */
    private final List<Generator> generators =
            Spec.registeredGenerators().stream().limit(Style.HUES).toList();

    private final Map<String, Style> styles = new HashMap<>();

    /** @param generatorOfSeries by the series' name, in the order in which they get to choose */
    Palette(Map<String, String> generatorOfSeries) {
        for (int hue = 0; hue < generators.size(); hue++) {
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
        generatorOfSeries.forEach((name, generator) -> {
            if (!styles.containsKey(name)) {
                styles.put(name, firstFree(generator));
            }
        });
    }

    /** Every style in turn. It starts at blue and strides through the hues, so that the first few differ most. */
    static Style nth(int index) {
        return new Style((7 + 5 * index) % Style.HUES, index / Style.HUES % VARIANTS);
    }

    Style of(String series) {
        return Objects.requireNonNull(styles.get(series), series);
    }

    /** The generator's own hue, then those of no generator; only then one that elsewhere means another method. */
    private Style firstFree(String generator) {
        Stream<Style> own = IntStream.range(0, generators.size())
                .filter(hue -> generators.get(hue).name().equals(generator))
                .boxed()
                .flatMap(hue -> Stream.of(new Style(hue, 0), new Style(hue, 1)));
        Stream<Style> unclaimed = IntStream.range(generators.size(), Style.HUES).mapToObj(hue -> new Style(hue, 0));
        Stream<Style> any = IntStream.range(0, VARIANTS * Style.HUES).mapToObj(Palette::nth);
        return Stream.concat(own, Stream.concat(unclaimed, any))
                .filter(style -> !styles.containsValue(style))
                .findFirst()
                .orElseGet(() -> nth(styles.size()));
    }
}
