package org.pvsbench.csg;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.ByteOrderMark;
import org.pvsbench.io.Spelling;

/** The words of a CSG scene file, in lower case and without comments. */
final class CsgWords {
    private static final Pattern COMMENT = Pattern.compile("#|//");

    /** A comma between two digits is kept, to be refused: it may be a decimal mark. */
    private static final Pattern BLANK = Pattern.compile("[\\s\\h()]|(?<!\\d),|,(?!\\d)");

    private final String file;
    private final Deque<Word> words = new ArrayDeque<>();
    private int line = 1;

    private record Word(String text, int line) {}

    CsgWords(String file, String text) {
        this.file = file;
        if (text.indexOf('\0') >= 0) {
            throw new BadInputException(file + ": holds zero bytes, so it is binary or UTF-16; save it as UTF-8");
        }
        List<String> lines = ByteOrderMark.strip(text)
                .toLowerCase(Locale.ROOT)
                .replace('\u2212', '-')
                .lines()
                .toList();
        for (int i = 0; i < lines.size(); i++) {
            for (String word : BLANK.split(COMMENT.split(lines.get(i), 2)[0], -1)) {
                if (!word.isEmpty()) {
                    words.add(new Word(word, i + 1));
                }
            }
        }
    }

    boolean atEnd() {
        return words.isEmpty();
    }

    /** The line of the word read last. */
    int line() {
        return line;
    }

    boolean nextIsOneOf(List<String> choices) {
        return choices.contains(words.element().text());
    }

    String oneOf(String kind, List<String> choices) {
        if (atEnd()) {
            throw error(line, "the file ends where one of " + String.join(", ", choices) + " should follow");
        }
        String word = next();
        if (!choices.contains(word)) {
            throw error(line, Spelling.unknown(kind, word, choices));
        }
        return word;
    }

    /** All up to the next word that begins with a letter. */
    double[] numbers() {
        DoubleStream.Builder numbers = DoubleStream.builder();
        while (!atEnd() && !Character.isLetter(words.element().text().charAt(0))) {
            String word = next();
            try {
                numbers.add(new BigDecimal(word).doubleValue());
            } catch (NumberFormatException e) {
                String advice =
                        word.contains(",") ? "; write decimals with a point, and put a blank between numbers" : "";
                throw error(line, "'" + word + "' is not a number" + advice);
            }
        }
        return numbers.build().toArray();
    }

    /** Runs a step whose errors give only their cause, and adds the place. */
    <T> T blaming(int place, Supplier<T> step) {
        try {
            return step.get();
        } catch (BadInputException e) {
            throw error(place, String.valueOf(e.getMessage()));
        }
    }

    private String next() {
        line = words.element().line();
        return words.remove().text();
    }

    private BadInputException error(int place, String cause) {
        return new BadInputException(file + ", line " + place + ": " + cause);
    }
}
