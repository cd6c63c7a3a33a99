package org.pvsbench.contract;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.pvsbench.generator.Generator;
import org.pvsbench.generator.Ladder;
import org.pvsbench.generator.Need;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Spec;
import org.pvsbench.io.BadInputException;
import org.pvsbench.scene.Scene;

/**
 * Holds a generator to its promises on small levels and meshes whose visibility is proven: sound declarations, the same bits on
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
            breaches.addAll(breaches(Spec.of(generator, ""), scene -> true));
            for (Ladder ladder : generator.ladders()) {
                Spec first = Spec.of(generator, ladder.rungs().get(0));
                if (!first.toString().equals(Spec.of(generator, "").toString())) {
                    breaches.addAll(breaches(first, ladder::fits));
                }
            }
        }
        failIfAny(generator.name(), breaches);
    }

    /** Checks one choice of settings. */
    public static void verify(Spec spec) {
        failIfAny(spec.generator().name(), breaches(spec, scene -> true));
    }

    /** The same on only the scenes that meet the need, as for an external program that reads one kind of scene. */
    public static void verify(Spec spec, Need need) {
        failIfAny(spec.generator().name(), breaches(spec, need::isMetBy));
    }

    private static List<String> breaches(Spec spec, Predicate<Scene> isMeantFor) {
        List<KnownScene> scenes = KnownScene.ALL.stream()
                .filter(known -> isMeantFor.test(known.scene())
                        && spec.obstacle(known.scene()).isEmpty())
                .toList();
        if (scenes.isEmpty()) {
            return List.of("it fits none of the contract's scenes, so nothing could be checked");
        }
        return scenes.stream()
                .flatMap(known -> new Examination(spec, known)
                        .breaches().stream()
                                .map(breach -> spec + " on " + known.scene().name() + ": " + breach))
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
