package org.pvsbench.io;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.IntStream;

/** Messages for misspelt names. */
public final class Spelling {
    private Spelling() {}

    /** For example: {@code unknown parameter 'ray'; did you mean 'rays'? Known: rays, step}. */
    public static String unknown(String kind, String given, Collection<String> known) {
        String lowerCase = given.toLowerCase(Locale.ROOT);
        String advice = known.stream()
                .min(Comparator.comparingInt(name -> editDistance(lowerCase, name)))
                .map(nearest -> "did you mean '" + nearest + "'? Known: " + String.join(", ", known))
                .orElse("there are none");
        return "unknown " + kind + " '" + given + "'; " + advice;
    }

    private static int editDistance(String from, String to) {
        int[] costs = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 1; i <= from.length(); i++) {
            int diagonal = costs[0];
            costs[0] = i;
            for (int j = 1; j <= to.length(); j++) {
                int replace = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                diagonal = costs[j];
                costs[j] = Math.min(replace, 1 + Math.min(costs[j], costs[j - 1]));
            }
        }
        return costs[to.length()];
    }
}
