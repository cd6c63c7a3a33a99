package org.pvsbench.level.mesh;

import java.nio.charset.StandardCharsets;
import java.util.stream.DoubleStream;

/** Reads a decimal number to the same bits as {@link Double#parseDouble}, several times faster for the usual ones. */
final class DecimalText {
    /** A double holds any whole number of so many digits exactly. */
    private static final int EXACT_DIGITS = 15;

    private static final double[] POWERS_OF_TEN =
            DoubleStream.iterate(1, power -> 10 * power).limit(EXACT_DIGITS + 1).toArray();

    private DecimalText() {}

    /** NaN if the bytes are not a number. */
    static double parse(byte[] text, int from, int to) {
        boolean isNegative = from < to && text[from] == '-';
        long digits = 0;
        int digitCount = 0;
        int point = -1;
        for (int i = isNegative ? from + 1 : from; i < to; i++) {
            if (isDigit(text[i]) && digitCount < EXACT_DIGITS) {
                digits = 10 * digits + (text[i] - '0');
                digitCount++;
            } else if (text[i] == '.' && point < 0) {
                point = i;
            } else {
                return parseSlowly(text, from, to);
            }
        }
        // Both numbers are exact, so their quotient is rounded once, and rightly.
        double value = point < 0 ? (double) digits : digits / POWERS_OF_TEN[to - point - 1];
        return digitCount == 0 ? Double.NaN : isNegative ? -value : value;
    }

    private static double parseSlowly(byte[] text, int from, int to) {
        for (int i = from; i < to; i++) {
            if (!isDigit(text[i]) && "+-.eE".indexOf(text[i]) < 0) {
                return Double.NaN;
            }
        }
        try {
            return Double.parseDouble(new String(text, from, to - from, StandardCharsets.US_ASCII));
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    private static boolean isDigit(byte character) {
        return character >= '0' && character <= '9';
    }
}
