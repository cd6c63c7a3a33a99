package org.pvsbench.generator;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.Spelling;
import org.pvsbench.scene.Scene;

/** A generator with its settings, written {@code generator[:key=value,…]}. */
public record Spec(Generator generator, Settings settings) {
    /** The generators on the class path, by name. */
    public static List<Generator> registeredGenerators() {
        return ServiceLoader.load(Generator.class).stream()
                .map(ServiceLoader.Provider::get)
                .sorted(Comparator.comparing(Generator::name))
                .toList();
    }

    public static Spec parse(String text) {
        return parse(text, registeredGenerators());
    }

    public static Spec parse(String text, List<Generator> generators) {
        String[] parts = text.split(":", 2);
        String name = parts[0].strip();
        Generator generator = generators.stream()
                .filter(candidate -> candidate.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException(Spelling.unknown(
                        "generator",
                        name,
                        generators.stream().map(Generator::name).toList())));
        return of(generator, parts.length > 1 ? parts[1] : "");
    }

    public static Spec of(Generator generator, String settings) {
        try {
            return new Spec(generator, Settings.parse(generator.parameters(), settings));
        } catch (BadInputException e) {
            throw new BadInputException(generator.name() + ": " + e.getMessage(), e);
        }
    }

    public Guarantee guarantee() {
        return generator.guarantee(settings);
    }

    /** Why this cannot run on the scene, if it cannot. */
    public Optional<String> obstacle(Scene scene) {
        return generator.needs().stream()
                .sorted()
                .filter(need -> !need.isMetBy(scene))
                .findFirst()
                .map(need -> generator.name() + " needs " + need.description() + ", which " + scene.name() + " lacks");
    }

    public Result run(Scene scene, Context context) {
        obstacle(scene).ifPresent(reason -> {
            throw new BadInputException(reason);
        });
        return generator.generate(scene, settings, context);
    }

    /** Runs with seed 1 on all processors. */
    public Result run(Scene scene) {
        try (Context context = new Context(1, Runtime.getRuntime().availableProcessors())) {
            return run(scene, context);
        }
    }

    @Override
    public String toString() {
        return settings.asMap().isEmpty() ? generator.name() : generator.name() + ":" + settings;
    }
}
