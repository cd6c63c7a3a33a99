package org.pvsbench.harness.run.trial;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Generator;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.generator.Need;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Settings;
import org.pvsbench.generator.Spec;
import org.pvsbench.harness.run.plugin.Catalog;
import org.pvsbench.harness.run.plugin.OutOfProcess;
import org.pvsbench.io.BadInputException;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;

/** A generator with checked settings, and the one step that is open to all of them: making the matrix symmetric. */
public record TrialMethod(MethodSpec asGiven, Spec spec, boolean symmetric) {
    public static final Parameter<Boolean> SYMMETRIC =
            flag("symmetric", false, "make the matrix symmetric: by AND if the method is conservative, else by OR");

    public static Parameter<Boolean> flag(String name, boolean defaultValue, String meaning) {
        return new Parameter<>(
                name,
                defaultValue,
                "true|false",
                meaning,
                text -> Stream.of(true, false)
                        .filter(value -> value.toString().equalsIgnoreCase(text))
                        .findFirst());
    }

    public static TrialMethod of(MethodSpec method, Catalog catalog) {
        Generator generator = catalog.find(method.generator(), method.given());
        try {
            boolean symmetric =
                    Settings.of(parametersOf(generator), method.given()).get(SYMMETRIC);
            Map<String, String> own = new LinkedHashMap<>(method.given());
            own.remove(SYMMETRIC.name());
            return new TrialMethod(method, new Spec(generator, Settings.of(generator.parameters(), own)), symmetric);
        } catch (BadInputException e) {
            throw new BadInputException(generator.name() + ": " + e.getMessage(), e);
        }
    }

    /** The generator's own parameters, and those of the harness. */
    public static List<Parameter<?>> parametersOf(Generator generator) {
        List<Parameter<?>> parameters = new ArrayList<>(generator.parameters());
        parameters.add(SYMMETRIC);
        return parameters;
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
        if (symmetric) {
            settings.put(SYMMETRIC.name(), "true");
        }
        return settings;
    }

    /** The name, with the choices that are not the default. Methods that differ in numbers alone make one series. */
    public String defaultLabel() {
        if (spec.generator() instanceof OutOfProcess foreign) {
            return name() + " (" + foreign.nickname(spec.settings()) + (symmetric ? ", symmetric" : "") + ")";
        }
        List<String> choices = new ArrayList<>();
        for (Parameter<?> parameter : parametersOf(spec.generator())) {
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
        Result result = Objects.requireNonNull(spec.run(scene, context), "the generator returned no result");
        VisibilityMatrix matrix = result.matrix();
        if (matrix.cellCount() != scene.cellCount()) {
            throw new BadInputException(name() + " returned " + matrix.cellCount() + " cells, but " + scene.name()
                    + " has " + scene.cellCount());
        }
        if (!symmetric) {
            return result;
        }
        VisibilityMatrix mirrored = guarantee() == Guarantee.CONSERVATIVE
                ? matrix.and(matrix.transposed())
                : matrix.or(matrix.transposed());
        return new Result(mirrored, result.unsampledCells(), result.counters(), result.notes(), result.witnesses());
    }

    /** In full, so that equal methods have equal text. */
    @Override
    public String toString() {
        return new MethodSpec(name(), settings()).toString();
    }
}
