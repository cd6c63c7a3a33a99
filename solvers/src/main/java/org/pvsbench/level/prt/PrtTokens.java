package org.pvsbench.level.prt;

import org.pvsbench.io.BadInputException;
import org.pvsbench.io.ByteOrderMark;
import org.pvsbench.io.SizeLimits;

/** The words of a portal file, with the line that each is on. A bracket is a word of its own. */
final class PrtTokens {
    private static final int LONGEST_QUOTE = 24;

    private static final int DIGITS_OF_INT = 10;

    private final String file;
    private final String text;
    private int position;
    private int line = 1;
    private int lineOfLastWord = 1;

    PrtTokens(String file, String text) {
        this.file = file;
        this.text = ByteOrderMark.strip(text);
        skipBlanks();
    }

    boolean atEnd() {
        return position == text.length();
    }

    /** The next word, which stays unread; empty at the end. */
    String peek() {
        return text.substring(position, endOfWord());
    }

    boolean nextIsAloneOnItsLine() {
        int after = endOfWord();
        while (after < text.length() && text.charAt(after) <= ' ' && !isLineBreak(text.charAt(after))) {
            after++;
        }
        return !atEnd() && (after == text.length() || isLineBreak(text.charAt(after)));
    }

    String next(String expected) {
        if (atEnd()) {
            throw fault("the file is cut short: it ends where " + expected + " should follow");
        }
        String word = peek();
        position += word.length();
        lineOfLastWord = line;
        skipBlanks();
        return word;
    }

    void expect(String bracket) {
        String expected = "'" + bracket + "'";
        String word = next(expected);
        if (!word.equals(bracket)) {
            throw unexpected(word, expected);
        }
    }

    int integer(String expected) {
        String word = next(expected);
        try {
            return Integer.parseInt(word);
        } catch (NumberFormatException e) {
            throw unexpected(word, expected);
        }
    }

    /** The number of some things, such as {@code cells}. */
    int count(String things, int limit) {
        int count = integer("the number of " + things);
        if (count < 0) {
            throw fault("the number of " + things + " is " + count);
        }
        SizeLimits.checkCount(place(), count, limit, things);
        return count;
    }

    /** The number of one of {@code count} things, such as a {@code cell}. */
    int index(String thing, int count) {
        return checkIndex(thing, integer("a " + thing + " number"), count);
    }

    int checkIndex(String thing, int index, int count) {
        if (index < 0 || index >= count) {
            throw fault(thing + " " + index + " does not exist: the header gives " + count + ", numbered from 0");
        }
        return index;
    }

    double coordinate() {
        String word = next("a coordinate");
        try {
            double value = isSmallWholeNumber(word) ? Integer.parseInt(word) : Double.parseDouble(word);
            // Java would take the d or f of a damaged number for a suffix.
            if (!SizeLimits.isCoordinate(value) || Character.isLetter(word.charAt(word.length() - 1))) {
                throw unexpected(word, "a coordinate within " + (long) SizeLimits.MAX_COORDINATE + " of 0");
            }
            return value;
        } catch (NumberFormatException e) {
            throw unexpected(word, word.contains(",") ? "a coordinate with a decimal point" : "a coordinate");
        }
    }

    BadInputException unexpected(String word, String expected) {
        String start = word.length() > LONGEST_QUOTE ? word.substring(0, LONGEST_QUOTE) + "..." : word;
        return fault("expected " + expected + ", found '" + start.replaceAll("[^ -~]", "?") + "'");
    }

    /** A fault on the line of the word last read. */
    BadInputException fault(String cause) {
        return new BadInputException(place() + ": " + cause);
    }

    String place() {
        return place(file, lineOfLastWord);
    }

    static String place(String file, int line) {
        return file + ": line " + line;
    }

    String file() {
        return file;
    }

    /** The line of the word last read. */
    int line() {
        return lineOfLastWord;
    }

    /** Most coordinates are, and those are parsed much sooner. A negative zero is left to keep its sign. */
    private static boolean isSmallWholeNumber(String word) {
        int first = word.startsWith("-") ? 1 : 0;
        for (int i = first; i < word.length(); i++) {
            if (word.charAt(i) < '0' || word.charAt(i) > '9') {
                return false;
            }
        }
        return word.length() < DIGITS_OF_INT && !word.startsWith("-0");
    }

    private int endOfWord() {
        int end = position;
        while (end < text.length() && text.charAt(end) > ' ' && !isBracket(text.charAt(end))) {
            end++;
        }
        return end == position && !atEnd() ? end + 1 : end;
    }

    private void skipBlanks() {
        for (; !atEnd() && text.charAt(position) <= ' '; position++) {
            if (isLineBreak(text.charAt(position)) && !text.startsWith("\r\n", position)) {
                line++;
            }
        }
    }

    private static boolean isBracket(char c) {
        return c == '(' || c == ')';
    }

    private static boolean isLineBreak(char c) {
        return c == '\n' || c == '\r';
    }
}
