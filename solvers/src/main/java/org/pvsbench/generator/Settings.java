package org.pvsbench.generator;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.Spelling;

/** A checked value for each of some parameters. */
public final class Settings {
    private final Map<String, String> values;

    private Settings(Map<String, String> values) {
        this.values = Collections.unmodifiableMap(values);
    }

    /** From {@code key=value,key=value}, which may be empty. */
    public static Settings parse(List<Parameter<?>> parameters, String text) {
        Map<String, String> given = new LinkedHashMap<>();
        for (String assignment : text.isBlank() ? new String[0] : text.split(",", -1)) {
            String[] parts = assignment.split("=", 2);
            if (parts.length < 2) {
                throw new BadInputException("expected key=value, not '" + assignment + "'");
            }
            if (given.put(parts[0].strip(), parts[1].strip()) != null) {
                throw new BadInputException("parameter '" + parts[0].strip() + "' is given twice");
            }
        }
        return of(parameters, given);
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
        return values.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + entry.getValue())
                .collect(Collectors.joining(","));
    }
}
