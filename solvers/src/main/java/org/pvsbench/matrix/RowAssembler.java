package org.pvsbench.matrix;

import java.util.Arrays;

/** Takes the words of a {@link Row} in rising order, and chooses the form in which the row keeps them. */
final class RowAssembler {
    /** Empty words are kept, for the sake of look-ups in constant time, while they cost no more than this. */
    private static final int WORDS_KEPT_PER_WORD_USED = 3;

    private static final int SPARE_WORDS = 16;

    private int[] places = new int[8];
    private long[] words = new long[8];
    private int count;

    /** The row of words that follow one another from that place. It may take the array over. */
    static Row ofSpan(int firstPlace, long[] span) {
        int start = 0;
        int end = span.length;
        while (start < end && span[start] == 0) {
            start++;
        }
        while (start < end && span[end - 1] == 0) {
            end--;
        }
        int used = 0;
        int size = 0;
        for (int index = start; index < end; index++) {
            used += span[index] == 0 ? 0 : 1;
            size += Long.bitCount(span[index]);
        }
        if (used > 0 && !isScattered(end - start, used)) {
            return new Row(
                    firstPlace + start,
                    null,
                    end - start == span.length ? span : Arrays.copyOfRange(span, start, end),
                    size);
        }
        RowAssembler row = new RowAssembler();
        for (int index = start; index < end; index++) {
            row.append(firstPlace + index, span[index]);
        }
        return row.finish();
    }

    private static boolean isScattered(int span, int wordsUsed) {
        return span > WORDS_KEPT_PER_WORD_USED * wordsUsed + SPARE_WORDS;
    }

    /** No place may be lower than the one before it. Words at the same place are joined. */
    void append(int place, long word) {
        if (word == 0) {
            return;
        }
        if (count > 0 && places[count - 1] == place) {
            words[count - 1] |= word;
            return;
        }
        if (count == words.length) {
            places = Arrays.copyOf(places, 2 * count);
            words = Arrays.copyOf(words, 2 * count);
        }
        places[count] = place;
        words[count++] = word;
    }

    Row finish() {
        if (count == 0) {
            return Row.EMPTY;
        }
        int size = 0;
        for (int index = 0; index < count; index++) {
            size += Long.bitCount(words[index]);
        }
        int span = places[count - 1] - places[0] + 1;
        if (isScattered(span, count)) {
            return new Row(places[0], Arrays.copyOf(places, count), Arrays.copyOf(words, count), size);
        }
        long[] spanned = new long[span];
        for (int index = 0; index < count; index++) {
            spanned[places[index] - places[0]] = words[index];
        }
        return new Row(places[0], null, spanned, size);
    }
}
