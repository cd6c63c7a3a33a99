package org.pvsbench.io;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The invisible character that some editors put at the start of UTF-8 text. Every reader of text drops it here. */
public final class ByteOrderMark {
    private static final String MARK = "\uFEFF";
    private static final byte[] BYTES = MARK.getBytes(StandardCharsets.UTF_8);

    private ByteOrderMark() {}

    public static String strip(String text) {
        return text.startsWith(MARK) ? text.substring(MARK.length()) : text;
    }

    /** How many of the first bytes to pass over. */
    public static int lengthIn(byte[] text) {
        return Arrays.equals(text, 0, Math.min(text.length, BYTES.length), BYTES, 0, BYTES.length) ? BYTES.length : 0;
    }
}
