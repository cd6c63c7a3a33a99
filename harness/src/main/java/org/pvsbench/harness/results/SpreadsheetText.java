package org.pvsbench.harness.results;

/** Keeps a spreadsheet from taking a user's name in a CSV cell for a formula, by a leading apostrophe. */
public final class SpreadsheetText {
    /** The apostrophe itself is here so that {@link #restore} is never in doubt. */
    private static final String RISKY_STARTS = "=+-@\t\r'";

    private SpreadsheetText() {}

    public static String protect(String text) {
        return !text.isEmpty() && RISKY_STARTS.indexOf(text.charAt(0)) >= 0 ? "'" + text : text;
    }

    static String restore(String cell) {
        return cell.startsWith("'") ? cell.substring(1) : cell;
    }
}
