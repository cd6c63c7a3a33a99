package org.pvsbench.harness.run.trial;

import java.io.Serializable;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.pvsbench.io.BadInputException;

/** A generator's name and the settings that the user gave it, not yet checked. */
public record MethodSpec(String generator, Map<String, String> given) implements Serializable {
    /** A comma ends a value only where a key follows, so that an external command may hold commas. */
    private static final String BETWEEN_SETTINGS = ",(?=\\s*\\w[\\w-]*\\s*=)";

    public MethodSpec {
        given = Collections.unmodifiableMap(new LinkedHashMap<>(given));
    }

    /** From {@code generator[:key=value,…]}. */
    public static MethodSpec parse(String text) {
        String[] parts = text.split(":", 2);
        return of(parts[0].strip(), parts.length > 1 ? parts[1] : "");
    }

    public static MethodSpec of(String generator, String settings) {
        Map<String, String> given = new LinkedHashMap<>();
        for (String setting : settings.isBlank() ? new String[0] : settings.split(BETWEEN_SETTINGS, -1)) {
            String[] parts = setting.split("=", 2);
            if (parts.length < 2) {
                throw new BadInputException(generator + ": expected key=value, not '" + setting + "'");
            }
            if (given.put(parts[0].strip(), parts[1].strip()) != null) {
                throw new BadInputException(generator + ": parameter '" + parts[0].strip() + "' is given twice");
            }
        }
        return new MethodSpec(generator, given);
    }

    public static String textOf(Map<String, String> settings) {
        return settings.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + entry.getValue())
                .collect(Collectors.joining(","));
    }

    @Override
    public String toString() {
        return given.isEmpty() ? generator : generator + ":" + textOf(given);
    }
}
