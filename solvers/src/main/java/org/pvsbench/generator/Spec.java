package org.pvsbench.generator;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.Spelling;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;

/** A generator with its settings, written {@code generator[:key=value,…]}. */
public record Spec(Generator generator, Settings settings) {
    /** The one parameter that every generator takes. It is among the settings only when it is set. */
    public static final Parameter<Boolean> SYMMETRIC = Parameter.flag(
            "symmetric", false, "make the matrix symmetric: by AND if the method is conservative, else by OR");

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
        return of(generator, Settings.split(settings));
    }

    public static Spec of(Generator generator, Map<String, String> given) {
        try {
            Settings all = Settings.of(parametersOf(generator), given);
            if (isSymmetric(all)) {
                return new Spec(generator, all);
            }
            Map<String, String> own = new LinkedHashMap<>(given);
            own.keySet()
                    .retainAll(
                            generator.parameters().stream().map(Parameter::name).toList());
            return new Spec(generator, Settings.of(generator.parameters(), own));
        } catch (BadInputException e) {
            throw new BadInputException(generator.name() + ": " + e.getMessage(), e);
        }
    }

    /** The generator's own, and {@link #SYMMETRIC}. */
    public static List<Parameter<?>> parametersOf(Generator generator) {
        List<Parameter<?>> parameters = new ArrayList<>(generator.parameters());
        if (parameters.stream().noneMatch(own -> own.name().equals(SYMMETRIC.name()))) {
            parameters.add(SYMMETRIC);
        }
        return parameters;
    }

    public boolean isSymmetric() {
        return isSymmetric(settings);
    }

    private static boolean isSymmetric(Settings settings) {
        return Boolean.parseBoolean(settings.asMap().get(SYMMETRIC.name()));
    }

    public Guarantee guarantee() {
        return generator.guarantee(settings);
    }

    /** Why this cannot run on the scene, if it cannot. */
    public Optional<String> obstacle(Scene scene) {
        if (isSymmetric() && !scene.shape().isSquare()) {
            return Optional.of("symmetric=true needs viewers that are also targets, which " + scene.name() + " lacks");
        }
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
        Result result = Objects.requireNonNull(
                generator.generate(scene, settings, context), "the generator returned no result");
        VisibilityMatrix matrix = result.matrix();
        if (!isSymmetric() || !matrix.isSquare()) {
            return result;
        }
        VisibilityMatrix mirrored = guarantee() == Guarantee.CONSERVATIVE
                ? matrix.and(matrix.transposed())
                : matrix.or(matrix.transposed());
        return new Result(mirrored, result.unsampledCells(), result.counters(), result.notes(), result.witnesses());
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
