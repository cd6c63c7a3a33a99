package org.pvsbench.harness.report;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pvsbench.harness.report.table.Unit;

/** Small pieces of English for captions. */
final class Phrases {
    /** Stands in a table where there is no value. */
    static final String NONE = "–";

    private static final int MOST_LISTED = 6;

    private Phrases() {}

    static String count(long number, String noun) {
        return Unit.NUMBER.format((double) number) + " " + noun + (number == 1 ? "" : "s");
    }

    /** A title, as it reads within a sentence. One that begins with an abbreviation stays as it is. */
    static String inSentence(String title) {
        return title.matches("\\p{Lu}\\p{Ll}.*") ? Character.toLowerCase(title.charAt(0)) + title.substring(1) : title;
    }

    /** Those that are not empty. */
    static String sentences(String... sentences) {
        return Stream.of(sentences).filter(sentence -> !sentence.isEmpty()).collect(Collectors.joining(" "));
    }

    /** A sentence that lists names after its opening, or nothing if there are none. */
    static String listing(String opening, List<String> names) {
        String listed = names.stream().limit(MOST_LISTED).collect(Collectors.joining("; "));
        String more = names.size() > MOST_LISTED ? "; and " + (names.size() - MOST_LISTED) + " more" : "";
        return names.isEmpty() ? "" : opening + ": " + listed + more + ".";
    }
}
