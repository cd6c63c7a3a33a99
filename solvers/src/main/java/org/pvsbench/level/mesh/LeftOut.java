package org.pvsbench.level.mesh;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.pvsbench.io.BadInputException;

/** The materials and objects that the user leaves out of one mesh. Capitals do not matter, and * stands for any text. */
final class LeftOut {
    private static final int NAMES_SHOWN = 12;

    private final Map<String, Pattern> patterns = new LinkedHashMap<>();
    private final Set<String> namesMet = new TreeSet<>();

    /** Takes names parted by commas. */
    LeftOut(String list) {
        Arrays.stream(list.split(",", -1))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .forEach(name -> patterns.put(name, pattern(name)));
    }

    private static Pattern pattern(String name) {
        return Pattern.compile(
                Arrays.stream(name.split("\\*+", -1)).map(Pattern::quote).collect(Collectors.joining(".*")),
                Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }

    /** Whether a part with these names, its material's among them, is left out. */
    boolean covers(List<String> names) {
        if (patterns.isEmpty()) {
            return false;
        }
        names.stream().filter(name -> !name.isEmpty()).forEach(namesMet::add);
        return patterns.values().stream().anyMatch(pattern -> names.stream().anyMatch(pattern.asMatchPredicate()));
    }

    /** A misspelt name would leave the glass in, and the answer wrong. */
    void refuseUnused(String file) {
        patterns.forEach((name, pattern) -> {
            if (namesMet.stream().noneMatch(pattern.asMatchPredicate())) {
                String known = namesMet.stream()
                        .limit(NAMES_SHOWN)
                        .map(TextLines::quoted)
                        .collect(Collectors.joining(", "));
                throw new BadInputException(file + ": has no material or object '" + name + "' to leave out; it has "
                        + (known.isEmpty() ? "no names at all" : known)
                        + (namesMet.size() > NAMES_SHOWN ? " and more" : ""));
            }
        });
    }
}
