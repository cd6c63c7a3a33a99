package org.pvsbench.harness.run.plugin;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.pvsbench.io.BadInputException;

/** A list of words as one text. Quotes of either kind keep a word together, and nothing else is special. */
public final class QuotedWords {
    private static final Pattern PIECE = Pattern.compile("'([^']*)'|\"([^\"]*)\"|([^\\s'\"]+)|(\\s+)|(.)");
    private static final int BLANK = 4;
    private static final int STRAY_QUOTE = 5;

    private QuotedWords() {}

    /** A POSIX shell reads the result as the same words too. */
    public static String join(List<String> words) {
        return words.stream()
                .map(word ->
                        word.matches("[\\w@%+=:,./-]+|\\{[\\w-]+}") ? word : "'" + word.replace("'", "'\"'\"'") + "'")
                .collect(Collectors.joining(" "));
    }

    public static List<String> split(String text) {
        List<String> words = new ArrayList<>();
        boolean inWord = false;
        for (Matcher piece = PIECE.matcher(text); piece.find(); inWord = piece.group(BLANK) == null) {
            if (piece.group(STRAY_QUOTE) != null) {
                throw new BadInputException("a quote is not closed in: " + text);
            }
            if (piece.group(BLANK) == null) {
                String start = inWord ? words.remove(words.size() - 1) : "";
                words.add(start + piece.group().replaceFirst("(?s)^(['\"])(.*)\\1$", "$2"));
            }
        }
        return words;
    }
}
