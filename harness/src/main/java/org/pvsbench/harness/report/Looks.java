package org.pvsbench.harness.report;

import java.awt.Color;
import java.util.List;
import java.util.Map;
import org.pvsbench.io.BadInputException;

/**
 * How series appear, alike in all the figures and tables of a paper. Each map is by what a {@link Selection} calls them.
 *
 * @param names of levels too
 * @param settings the one to show wherever only one is, as {@code key=value,…}
 * @param foremost the series that choose their styles first, and so differ most; those selected, if it is empty
 */
public record Looks(
        Map<String, String> names, Map<String, Color> colours, Map<String, String> settings, List<String> foremost) {

    static final Looks DEFAULT = new Looks(Map.of(), Map.of(), Map.of(), List.of());

    /** From six hexadecimal digits, with or without a {@code #} before them. */
    public static Color colourOf(String text) {
        if (!text.matches("#?\\p{XDigit}{6}")) {
            throw new BadInputException("write a colour as six hexadecimal digits, such as D55E00, not '" + text + "'");
        }
        return new Color(Integer.parseInt(text.replace("#", ""), 16));
    }
}
