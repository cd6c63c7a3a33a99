package org.pvsbench.harness.run.trial;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.generator.Need;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Spec;
import org.pvsbench.harness.run.plugin.Catalog;
import org.pvsbench.harness.run.plugin.OutOfProcess;
import org.pvsbench.io.BadInputException;
import org.pvsbench.scene.Scene;

/** A generator with checked settings, as a trial names and times it. */
public record TrialMethod(MethodSpec asGiven, Spec spec) {
    public static TrialMethod of(MethodSpec method, Catalog catalog) {
        return new TrialMethod(method, Spec.of(catalog.find(method.generator(), method.given()), method.given()));
    }

    public String name() {
        return spec.generator().name();
    }

    /** Every setting of the generator, defaults too. */
    public Map<String, String> settings() {
        Map<String, String> settings = new LinkedHashMap<>(spec.settings().asMap());
        if (isForeign()) {
            settings.values().removeIf(String::isEmpty);
        }

        return settings;
    }

    /** The name, with the choices that are not the default. Methods that differ in numbers alone make one series. */
    public String defaultLabel() {
        if (spec.generator() instanceof OutOfProcess foreign) {
            return name() + " (" + foreign.nickname(spec.settings()) + (spec.isSymmetric() ? ", symmetric" : "") + ")";
        }
        List<String> choices = new ArrayList<>();
        for (Parameter<?> parameter : Spec.parametersOf(spec.generator())) {
            String usual = Parameter.format(parameter.defaultValue());
            String value = settings().getOrDefault(parameter.name(), usual);
            if (!value.equals(usual) && !(isNumber(value) && isNumber(usual))) {
                choices.add(isNumber(value) ? parameter.name() : parameter.name() + "=" + value);
            }
        }
        return choices.isEmpty() ? name() : name() + " (" + String.join(",", choices) + ")";
    }

    private static boolean isNumber(String value) {
        return value.matches("-?[0-9.]+");
    }

    public Guarantee guarantee() {
        return spec.guarantee();
    }

    public Optional<String> obstacle(Scene scene) {
        return spec.obstacle(scene);
    }

    public boolean isForeign() {
        return spec.generator() instanceof OutOfProcess;
    }

    /** Whether the time that this JVM spends is the time that the matrix took to compute. */
    boolean solvesHere() {
        return !isForeign() && !spec.generator().needs().contains(Need.STORED_PVS);
    }

    public Result run(Scene scene, Context context) {
        Result result = spec.run(scene, context);
        if (!result.matrix().shape().equals(scene.shape())) {
            throw new BadInputException(name() + " returned " + result.matrix().shape() + ", but " + scene.name()
                    + " has " + scene.shape());
        }
        return result;
    }

    /** In full, so that equal methods have equal text. */
    @Override
    public String toString() {
        return new MethodSpec(name(), settings()).toString();
    }
}
