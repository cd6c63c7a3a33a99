package org.pvsbench.level.mesh;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.ByteOrderMark;

/**
 * Reads a stream of text line by line, and each line word by word. A mesh has tens of millions of numbers, so they are
 * read from the bytes, and no string is made for them.
 */
final class TextLines {
    private static final int LONGEST_LINE = 1 << 24;
    private static final int LONGEST_QUOTE = 60;

    private final String file;
    private final InputStream in;
    private byte[] buffer = new byte[1 << 16];
    private int filled;
    private int position;
    private int lineEnd;
    private int nextLine;
    private long lineNumber;

    TextLines(String file, InputStream in) throws IOException {
        this.file = file;
        this.in = in;
        filled = in.readNBytes(buffer, 0, buffer.length);
        nextLine = ByteOrderMark.lengthIn(buffer);
    }

    /** Moves to the next line, if there is one. */
    boolean advance() throws IOException {
        position = nextLine;
        return findLineEnd(0);
    }

    /**
     * As {@link #advance}, but a backslash at the end of a line joins the next one to it. It must follow a blank or a
     * digit, and stand in no comment, so that the path of a Windows folder swallows no line.
     */
    boolean advanceAndJoin() throws IOException {
        boolean isThere = advance();
        int start = 0;
        for (int mark = joiningMark(start); mark >= 0; mark = joiningMark(start)) {
            Arrays.fill(buffer, mark, nextLine, (byte) ' ');
            start = nextLine - position;
            findLineEnd(start);
        }
        return isThere;
    }

    /** Where the backslash is that joins on another line, or -1. The last line that was joined has this offset. */
    private int joiningMark(int offset) {
        int start = position + offset;
        int mark = lineEnd - 1;
        while (mark >= start && isBlank(buffer[mark])) {
            mark--;
        }
        if (mark < start || buffer[mark] != '\\') {
            return -1;
        }
        boolean isInComment = IntStream.range(start, mark).anyMatch(index -> buffer[index] == '#');
        boolean endsPath = mark > start && !isBlank(buffer[mark - 1]) && !Character.isDigit(buffer[mark - 1]);
        return isInComment || endsPath ? -1 : mark;
    }

    private boolean findLineEnd(int offset) throws IOException {
        lineNumber++;
        int length = offset;
        while (has(length) && buffer[position + length] != '\n' && buffer[position + length] != '\r') {
            length++;
        }
        boolean isEnded = has(length);
        boolean isPair = isEnded && buffer[position + length] == '\r' && has(length + 1) && peek(length + 1) == '\n';
        lineEnd = position + length;
        nextLine = lineEnd + (isPair ? 2 : isEnded ? 1 : 0);
        return isEnded || length > 0;
    }

    private byte peek(int offset) {
        return buffer[position + offset];
    }

    private boolean has(int offset) throws IOException {
        return position + offset < filled || refill();
    }

    private boolean refill() throws IOException {
        filled -= position;
        System.arraycopy(buffer, position, buffer, 0, filled);
        position = 0;
        if (filled >= LONGEST_LINE) {
            throw fault("the line is longer than " + (LONGEST_LINE >> 20) + " MB");
        }
        if (filled == buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * filled);
        }
        int count = in.readNBytes(buffer, filled, buffer.length - filled);
        filled += count;
        return count > 0;
    }

    /** Whether the line has another word before its end or a comment. */
    boolean hasWord() {
        while (position < lineEnd && isBlank(buffer[position])) {
            position++;
        }
        return position < lineEnd && buffer[position] != '#';
    }

    /** Passes the next word if it is this one. */
    boolean take(String word) {
        boolean isThere = isAt(word);
        position += isThere ? word.length() : 0;
        return isThere;
    }

    /** Whether the next word is this one, which must be ASCII. */
    boolean isAt(String word) {
        if (!hasWord() || wordEnd() - position != word.length()) {
            return false;
        }
        for (int i = 0; i < word.length(); i++) {
            if (peek(i) != word.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    String word() {
        requireWord("a word");
        return textUntil(wordEnd());
    }

    /** As {@link #rest}, without passing it. */
    String peekRest() {
        return new String(buffer, position, lineEnd - position, StandardCharsets.UTF_8).strip();
    }

    /** What is left of the line, without the blanks around it. */
    String rest() {
        return textUntil(lineEnd).strip();
    }

    double number() {
        requireWord("a number");
        int end = wordEnd();
        double value = DecimalText.parse(buffer, position, end);
        if (Double.isNaN(value)) {
            String word = word();
            throw fault(quoted(word) + " is not a number"
                    + (word.contains(",") ? "; part numbers by blanks, and write decimals with a point" : ""));
        }
        position = end;
        return value;
    }

    double coordinate() {
        double value = number();
        if (!MeshLimits.isCoordinate(value)) {
            throw fault(MeshLimits.notACoordinate(value));
        }
        return value;
    }

    /** The whole number with which the next word begins. The word may go on after a slash, as in {@code 7/2/5}. */
    int index() {
        requireWord("a number");
        int end = position;
        while (end < lineEnd && buffer[end] != '/' && !endsWord(buffer[end])) {
            end++;
        }
        double value = DecimalText.parse(buffer, position, end);
        if (value != (int) value) {
            throw fault(quoted(word()) + " is not the number of a vertex");
        }
        position = wordEnd();
        return (int) value;
    }

    /** The bytes that follow this line. No more lines can be read. */
    InputStream remainder() {
        return new SequenceInputStream(new ByteArrayInputStream(buffer, nextLine, filled - nextLine), in);
    }

    long lineNumber() {
        return lineNumber;
    }

    BadInputException fault(String cause) {
        for (int i = 0; i < Math.min(filled, nextLine); i++) {
            if (buffer[i] == 0) {
                return new BadInputException(file + ", line " + lineNumber + ": holds zero bytes, so the file is"
                        + " damaged, binary or UTF-16; save it as UTF-8 text");
            }
        }
        return new BadInputException(file + ", line " + lineNumber + ": " + cause);
    }

    static String quoted(String word) {
        return "'" + printable(word) + "'";
    }

    /** Short, and free of what a terminal would act on. */
    static String printable(String word) {
        String shown = word.length() > LONGEST_QUOTE ? word.substring(0, LONGEST_QUOTE) + "..." : word;
        return withoutControls(shown);
    }

    static String withoutControls(String text) {
        return text.replaceAll("\\p{Cc}", "?");
    }

    private void requireWord(String wanted) {
        if (!hasWord()) {
            throw fault("the line ends where " + wanted + " should be");
        }
    }

    private String textUntil(int end) {
        String text = new String(buffer, position, end - position, StandardCharsets.UTF_8);
        position = end;
        return text;
    }

    private int wordEnd() {
        int end = position;
        while (end < lineEnd && !endsWord(buffer[end])) {
            end++;
        }
        return end;
    }

    private static boolean endsWord(byte character) {
        return isBlank(character) || character == '#';
    }

    /** The last is the mark with which DOS ends a file. */
    private static boolean isBlank(byte character) {
        return character == ' ' || character == '\t' || character == '\f' || character == 0x1a;
    }
}
