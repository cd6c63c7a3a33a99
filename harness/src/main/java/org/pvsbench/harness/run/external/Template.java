package org.pvsbench.harness.run.external;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pvsbench.harness.run.plugin.QuotedWords;

/**
 * A command with placeholders such as <code>{output}</code>; doubled braces stand for themselves. It is split into
 * words before they are filled, so that no value can become two arguments.
 */
record Template(List<String> words) {
    private static final String NAME = "[A-Za-z][\\w-]*";
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\{" + NAME + "})}|\\{(" + NAME + ")}");
    private static final int LITERAL = 1;
    private static final int KEY = 2;

    static Template of(String command) {
        return new Template(QuotedWords.split(command));
    }

    boolean isEmpty() {
        return words.isEmpty();
    }

    String program() {
        return words.get(0);
    }

    List<String> placeholders() {
        return words.stream()
                .skip(1)
                .flatMap(word -> PLACEHOLDER.matcher(word).results())
                .map(match -> match.group(KEY))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    List<String> arguments(Map<String, String> values) {
        return words.stream()
                .skip(1)
                .map(word -> PLACEHOLDER
                        .matcher(word)
                        .replaceAll(match -> Matcher.quoteReplacement(
                                match.group(KEY) == null
                                        ? match.group(LITERAL)
                                        : Objects.requireNonNull(values.get(match.group(KEY))))))
                .toList();
    }
}
