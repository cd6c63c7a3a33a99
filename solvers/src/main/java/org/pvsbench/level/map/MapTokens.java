package org.pvsbench.level.map;

import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.ByteOrderMark;

/** The words of a {@code .map}, without its comments. A word ends at a blank, so a texture may be named with a brace. */
final class MapTokens {

    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");
    private static final int LONGEST_QUOTED_WORD = 40;

    private final String file;
    private final String text;
    private int position;
    private int line = 1;
    private int lineOfLastWord = 1;

    MapTokens(String file, byte[] bytes) {
        this.file = file;
        text = new String(bytes, StandardCharsets.ISO_8859_1)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
        position = ByteOrderMark.lengthIn(bytes);
        if (text.trim().indexOf('\0') >= 0) {
            throw new BadInputException(file + ": holds zero bytes, so it is binary or UTF-16; save it as UTF-8");
        }
    }

    /** That of the word read last. */
    Entity.SourceLine place() {
        return new Entity.SourceLine(file, lineOfLastWord);
    }

    /** What follows the label in a comment above the first entity, or nothing. Call it before any word is read. */
    String remarkAtTop(String label) {
        skipBlanksAndComments();
        Matcher remark = Pattern.compile("//\\s*" + Pattern.quote(label) + "(.*)")
                .matcher(text)
                .region(0, position);
        return remark.find() ? remark.group(1).strip() : "";
    }

    boolean atEnd() {
        skipBlanksAndComments();
        return position == text.length();
    }

    boolean lineHasMore() {
        return !atEnd() && line == lineOfLastWord;
    }

    boolean nextStartsWith(char first) {
        return !atEnd() && text.charAt(position) == first;
    }

    /** Takes the bracket or brace if it comes next. */
    boolean take(char mark) {
        if (!nextStartsWith(mark)) {
            return false;
        }
        lineOfLastWord = line;
        position++;
        return true;
    }

    void expect(char mark) {
        if (!take(mark)) {
            throw unexpected("'" + mark + "'");
        }
    }

    /** A key, a value or a name, with or without quotes. */
    String word() {
        return nextStartsWith('"') ? quoted() : bareWord("");
    }

    /** A texture's name may begin with a character that would otherwise begin a comment. */
    String nameOnThisLine() {
        while (position < text.length() && text.charAt(position) <= ' ' && text.charAt(position) != '\n') {
            position++;
        }
        return text.startsWith("#", position) ? upTo("") : word();
    }

    double number() {
        String word = bareWord(")]");
        if (!NUMBER.matcher(word).matches()) {
            throw error("expected a number, found " + shown(word));
        }
        return Double.parseDouble(word);
    }

    BadInputException unexpected(String expected) {
        return atEnd() ? error("the file ends where " + expected + " should follow") : errorAtNextWord(expected);
    }

    BadInputException error(String cause) {
        return new BadInputException(place() + ": " + cause);
    }

    private BadInputException errorAtNextWord(String expected) {
        String found = bareWord("");
        return error("expected " + expected + ", found " + shown(found));
    }

    static String shown(String word) {
        return "'"
                + word.substring(0, Math.min(word.length(), LONGEST_QUOTED_WORD))
                        .replaceAll("[^ -~]", "?") + "'";
    }

    private String bareWord(String endMarks) {
        if (atEnd()) {
            throw error("the file ends inside an entity");
        }
        return upTo(endMarks);
    }

    private String upTo(String endMarks) {
        lineOfLastWord = line;
        int start = position++;
        while (position < text.length() && text.charAt(position) > ' ' && endMarks.indexOf(text.charAt(position)) < 0) {
            position++;
        }
        return text.substring(start, position);
    }

    private String quoted() {
        lineOfLastWord = line;
        int start = position + 1;
        int end = text.indexOf('"', start);
        while (end >= 0 && isEscaped(end)) {
            end = text.indexOf('"', end + 1);
        }
        if (end < 0) {
            throw error("a quote is never closed");
        }
        advanceTo(end + 1);
        return text.substring(start, end);
    }

    /** A folder such as {@code "c:\wads\"} ends in a backslash too, but no other quote follows it on its line. */
    private boolean isEscaped(int quote) {
        if (text.charAt(quote - 1) != '\\') {
            return false;
        }
        int next = quote + 1;
        while (next < text.length() && text.charAt(next) != '"' && text.charAt(next) != '\n') {
            next++;
        }
        return text.startsWith("\"", next);
    }

    private void skipBlanksAndComments() {
        while (position < text.length()) {
            char first = text.charAt(position);
            if (first <= ' ') {
                advanceTo(position + 1);
            } else if (first == ';' || first == '#' || text.startsWith("//", position)) {
                advancePast("\n");
            } else if (text.startsWith("/*", position)) {
                advancePast("*/");
            } else {
                return;
            }
        }
    }

    private void advancePast(String mark) {
        int found = text.indexOf(mark, position);
        advanceTo(found < 0 ? text.length() : found + mark.length());
    }

    private void advanceTo(int end) {
        for (; position < end; position++) {
            line += text.charAt(position) == '\n' ? 1 : 0;
        }
    }
}
