package org.pvsbench.matrix;

import java.io.Serializable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntConsumer;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The targets that one viewer sees: an immutable set whose memory and time follow what it holds, not how high the
 * targets are numbered.
 *
 * <p>Target {@code t} is bit {@code t % 64} of the word at place {@code t / 64}. If the words that hold targets lie
 * close together, the row keeps all words from the first of them to the last, and a look-up takes constant time. If
 * they are scattered it keeps only those words, each with its place, and a look-up is a binary search.
 */
public final class Row implements Serializable {
    public static final Row EMPTY = new Row(0, null, new long[0], 0);

    private static final long serialVersionUID = 1L;

    private final int firstPlace;

    /** Null if the words follow one another without a gap. */
    private final int @Nullable [] places;

    private final long[] words;
    private final int size;

    Row(int firstPlace, int @Nullable [] places, long[] words, int size) {
        this.firstPlace = firstPlace;
        this.places = places;
        this.words = words;
        this.size = size;
    }

    public static Row of(BitSet targets) {
        return RowAssembler.ofSpan(0, targets.toLongArray());
    }

    /** The targets may come in any order, and more than once. */
    public static Row of(int... targets) {
        int last = -1;
        for (int target : targets) {
            if (target < 0) {
                throw new IllegalArgumentException("target " + target + " is negative");
            }
            last = Math.max(last, target);
        }
        if (last / Long.SIZE > targets.length) {
            return ofScattered(targets.clone());
        }
        BitSet dense = new BitSet(last + 1);
        for (int target : targets) {
            dense.set(target);
        }
        return of(dense);
    }

    /** Here sorting costs less than a word for each 64 possible targets. */
    private static Row ofScattered(int[] targets) {
        Arrays.sort(targets);
        RowAssembler row = new RowAssembler();
        for (int target : targets) {
            row.append(target >> 6, 1L << target);
        }
        return row.finish();
    }

    public boolean contains(int target) {
        int index = indexOf(target >> 6);
        return index >= 0 && index < words.length && (words[index] & (1L << target)) != 0;
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    /** The highest target, or -1 if there is none. */
    public int last() {
        int index = words.length - 1;
        return index < 0 ? -1 : Long.SIZE * placeAt(index) + 63 - Long.numberOfLeadingZeros(words[index]);
    }

    /** The lowest target that is at least {@code from}, or -1 if there is none. */
    public int next(int from) {
        int found = indexOf(from >> 6);
        int start = places == null ? Math.max(0, found) : found < 0 ? -found - 1 : found;
        for (int index = start; index < words.length; index++) {
            long word = placeAt(index) == from >> 6 ? words[index] & (-1L << from) : words[index];
            if (word != 0) {
                return Long.SIZE * placeAt(index) + Long.numberOfTrailingZeros(word);
            }
        }
        return -1;
    }

    /** In rising order. */
    public void forEach(IntConsumer action) {
        for (int index = 0; index < words.length; index++) {
            int base = Long.SIZE * placeAt(index);
            for (long word = words[index]; word != 0; word &= word - 1) {
                action.accept(base + Long.numberOfTrailingZeros(word));
            }
        }
    }

    /** In rising order. */
    public IntStream stream() {
        return IntStream.iterate(next(0), target -> target >= 0, target -> next(target + 1));
    }

    /** A dense copy, which takes a bit for each target up to the highest. */
    public BitSet toBitSet() {
        long[] dense = new long[(last() >> 6) + 1];
        addTo(dense);
        return BitSet.valueOf(dense);
    }

    /** Sets the row's bits in an array that has a word for each place. */
    void addTo(long[] dense) {
        for (int index = 0; index < words.length; index++) {
            dense[placeAt(index)] |= words[index];
        }
    }

    public Row with(int target) {
        return contains(target) ? this : or(new Row(target >> 6, null, new long[] {1L << target}, 1));
    }

    public Row and(Row other) {
        return combine(other, (mine, theirs) -> mine & theirs);
    }

    public Row or(Row other) {
        return combine(other, (mine, theirs) -> mine | theirs);
    }

    public Row minus(Row other) {
        return combine(other, (mine, theirs) -> mine & ~theirs);
    }

    /** The targets that are in one row and not in the other. */
    public Row xor(Row other) {
        return combine(other, (mine, theirs) -> mine ^ theirs);
    }

    private Row combine(Row other, LongBinaryOperator operation) {
        boolean spansOther = places == null
                && other.places == null
                && other.firstPlace >= firstPlace
                && other.firstPlace + other.words.length <= firstPlace + words.length;
        Row row = spansOther ? combineWithin(other, operation) : merge(other, operation);
        // Sharing the row saves its memory wherever the operation changed nothing.
        return row.equals(this) ? this : row;
    }

    private Row combineWithin(Row other, LongBinaryOperator operation) {
        long[] result = new long[words.length];
        System.arraycopy(other.words, 0, result, other.firstPlace - firstPlace, other.words.length);
        for (int index = 0; index < words.length; index++) {
            result[index] = operation.applyAsLong(words[index], result[index]);
        }
        return RowAssembler.ofSpan(firstPlace, result);
    }

    private Row merge(Row other, LongBinaryOperator operation) {
        RowAssembler result = new RowAssembler();
        int mine = 0;
        int theirs = 0;
        while (mine < words.length || theirs < other.words.length) {
            int myPlace = mine < words.length ? placeAt(mine) : Integer.MAX_VALUE;
            int theirPlace = theirs < other.words.length ? other.placeAt(theirs) : Integer.MAX_VALUE;
            long myWord = myPlace <= theirPlace ? words[mine++] : 0;
            long theirWord = theirPlace <= myPlace ? other.words[theirs++] : 0;
            result.append(Math.min(myPlace, theirPlace), operation.applyAsLong(myWord, theirWord));
        }
        return result.finish();
    }

    /** Receives the words of a row that hold a target, in rising order. */
    @FunctionalInterface
    public interface WordConsumer {
        void accept(int place, long word);
    }

    /** For code that works on 64 targets at a time. */
    public void forEachWord(WordConsumer action) {
        for (int index = 0; index < words.length; index++) {
            if (words[index] != 0) {
                action.accept(placeAt(index), words[index]);
            }
        }
    }

    int firstPlace() {
        return firstPlace;
    }

    /** The row's own array of the words from {@link #firstPlace} on, or null if it keeps them scattered. */
    long @Nullable [] span() {
        return places == null ? words : null;
    }

    int wordsInUse() {
        int count = 0;
        for (long word : words) {
            count += word == 0 ? 0 : 1;
        }
        return count;
    }

    private int placeAt(int index) {
        return places == null ? firstPlace + index : places[index];
    }

    /** Outside the array of words if the row keeps none for this place. */
    private int indexOf(int place) {
        return places == null ? place - firstPlace : Arrays.binarySearch(places, place);
    }

    /** The targets decide the form in which they are kept, so equal rows have equal arrays. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Row row
                && firstPlace == row.firstPlace
                && Arrays.equals(words, row.words)
                && Arrays.equals(places, row.places);
    }

    @Override
    public int hashCode() {
        return 31 * firstPlace + Arrays.hashCode(words);
    }

    @Override
    public String toString() {
        return Arrays.toString(stream().toArray());
    }
}
