package org.pvsbench.harness.run.trial;

import java.io.Serializable;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.pvsbench.generator.Settings;

/** A generator's name and the settings that the user gave it, not yet checked, as another process can take them. */
public record MethodSpec(String generator, Map<String, String> given) implements Serializable {

    public MethodSpec {
        given = Collections.unmodifiableMap(new LinkedHashMap<>(given));
    }

    /** From {@code generator[:key=value,…]}. */
    public static MethodSpec parse(String text) {
        String[] parts = text.split(":", 2);
        return of(parts[0].strip(), parts.length > 1 ? parts[1] : "");
    }

    public static MethodSpec of(String generator, String settings) {
        return new MethodSpec(generator, Settings.split(settings));
    }

    @Override
    public String toString() {
        return given.isEmpty() ? generator : generator + ":" + Settings.join(given);
    }
}
