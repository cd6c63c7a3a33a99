package org.pvsbench.contract;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.pvsbench.generator.Generator;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Spec;
import org.pvsbench.io.BadInputException;

/**
 * Holds a generator to its promises on small levels whose visibility is proven: sound declarations, the same bits on
 * any number of threads, and errors only on the side that its guarantee allows.
 *
 * <pre>{@code
 * @Test
 * void keepsTheContract() {
 *     GeneratorContract.verify(new MyGenerator());
 * }
 * }</pre>
 */
public final class GeneratorContract {
    private GeneratorContract() {}

    /** Checks the default settings and the first rung of each ladder. Throws an error that lists every breach. */
    public static void verify(Generator generator) {
        List<String> breaches = declarationBreaches(generator);
        if (breaches.isEmpty()) {
            Stream.concat(
                            Stream.of(""),
                            generator.ladders().stream()
                                    .map(ladder -> ladder.rungs().get(0)))
                    .map(settings -> Spec.of(generator, settings).toString())
                    .distinct()
                    .forEach(spec -> breaches.addAll(breaches(Spec.parse(spec, List.of(generator)))));
        }
        failIfAny(generator.name(), breaches);
    }

    /** Checks one choice of settings. */
    public static void verify(Spec spec) {
        failIfAny(spec.generator().name(), breaches(spec));
    }

    private static List<String> breaches(Spec spec) {
        List<KnownLevel> levels = KnownLevel.ALL.stream()
                .filter(level -> spec.obstacle(level.scene()).isEmpty())
                .toList();
        if (levels.isEmpty()) {
            return List.of("it fits none of the contract's levels, so nothing could be checked");
        }
        return levels.stream()
                .flatMap(level -> new Examination(spec, level)
                        .breaches().stream()
                                .map(breach -> spec + " on " + level.scene().name() + ": " + breach))
                .toList();
    }

    private static List<String> declarationBreaches(Generator generator) {
        List<String> breaches = new ArrayList<>();
        if (!generator.name().matches("[a-z][a-z0-9]*(-[a-z0-9]+)*")) {
            breaches.add("its name is not lower case with hyphens");
        }
        if (generator.summary().isBlank()) {
            breaches.add("it has no summary");
        }
        List<String> names =
                generator.parameters().stream().map(Parameter::name).toList();
        if (names.stream().distinct().count() < names.size()
                || names.stream().anyMatch(List.of("name", "label", "symmetric")::contains)) {
            breaches.add("the names of its parameters must differ from each other, and from name, label and symmetric");
        }
        for (Parameter<?> parameter : generator.parameters()) {
            refusal(() -> parameter.parse(Parameter.format(parameter.defaultValue())))
                    .ifPresent(cause -> breaches.add("a default is not allowed: " + cause));
        }
        generator.ladders().forEach(ladder -> {
            if (ladder.rungs().isEmpty()) {
                breaches.add("the ladder '" + ladder.label() + "' has no rung");
            }
            ladder.rungs()
                    .forEach(rung -> refusal(() -> Spec.of(generator, rung))
                            .ifPresent(cause -> breaches.add("a rung is not allowed: " + cause)));
        });
        return breaches;
    }

    private static Optional<String> refusal(Runnable parsing) {
        try {
            parsing.run();
            return Optional.empty();
        } catch (BadInputException e) {
            return Optional.ofNullable(e.getMessage());
        }
    }

    private static void failIfAny(String name, List<String> breaches) {
        if (!breaches.isEmpty()) {
            throw new AssertionError(name + " breaks the generator contract:\n  " + String.join("\n  ", breaches));
        }
    }
}
