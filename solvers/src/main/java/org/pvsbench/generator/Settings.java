package org.pvsbench.generator;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.Spelling;

/** A checked value for each of some parameters. */
public final class Settings {
    /** A comma ends a value only where a key follows, so that an external command may hold commas. */
    private static final Pattern BETWEEN_SETTINGS = Pattern.compile(",(?=\\s*\\w[\\w-]*\\s*=)");

    private final Map<String, String> values;

    private Settings(Map<String, String> values) {
        this.values = Collections.unmodifiableMap(values);
    }

    /** From {@code key=value,key=value}, which may be empty. */
    public static Settings parse(List<Parameter<?>> parameters, String text) {
        return of(parameters, split(text));
    }

    /** The one parser of {@code key=value,key=value}. The values stay text, in their order. */
    public static Map<String, String> split(String text) {
        return split(text, slip -> {
            throw new BadInputException(slip);
        });
    }

    /** For text that was stored, where a slip is no reason to stop. */
    public static Map<String, String> split(String text, Consumer<String> slips) {
        Map<String, String> given = new LinkedHashMap<>();
        for (String assignment : text.isBlank() ? new String[0] : BETWEEN_SETTINGS.split(text, -1)) {
            String[] parts = assignment.split("=", 2);
            if (parts.length < 2) {
                slips.accept("expected key=value, not '" + assignment + "'");
            }
            if (given.put(parts[0].strip(), parts.length < 2 ? "" : parts[1].strip()) != null) {
                slips.accept("parameter '" + parts[0].strip() + "' is given twice");
            }
        }
        return given;
    }

    public static String join(Map<String, String> values) {
        return values.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + entry.getValue())
                .collect(Collectors.joining(","));
    }

    /** An unknown name is an error, since a typing slip would otherwise spoil a sweep unnoticed. */
    public static Settings of(List<Parameter<?>> parameters, Map<String, String> given) {
        List<String> names = parameters.stream().map(Parameter::name).toList();
        for (String name : given.keySet()) {
            if (!names.contains(name)) {
                throw new BadInputException(Spelling.unknown("parameter", name, names));
            }
        }
        Map<String, String> values = new LinkedHashMap<>();
        for (Parameter<?> parameter : parameters) {
            String text = given.get(parameter.name());
            values.put(
                    parameter.name(),
                    Parameter.format(text == null ? parameter.defaultValue() : parameter.parse(text)));
        }
        return new Settings(values);
    }

    /** Parses the value anew, so read it before a loop. */
    public <T> T get(Parameter<T> parameter) {
        String text = values.get(parameter.name());
        if (text == null) {
            throw new IllegalArgumentException("parameter '" + parameter.name() + "' was not declared");
        }
        return parameter.parse(text);
    }

    /** Every value, defaults too, in the order declared. */
    public Map<String, String> asMap() {
        return values;
    }

    @Override
    public String toString() {
        return join(values);
    }
}
