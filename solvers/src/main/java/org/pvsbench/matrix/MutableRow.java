package org.pvsbench.matrix;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A row that any number of threads may change and read, and whose memory follows what it holds.
 *
 * <p>It begins as a hash table of the 64-bit words in use, and becomes a plain array of all words once that is about
 * as small. A slot of the table is two longs: the word's place plus one, or zero if the slot is free, and then the
 * word. Writers take a lock. Readers need none, since a word never moves within one array.
 */
public final class MutableRow {
    /** Rows of up to 4,096 targets are plain from the start. */
    private static final int ALWAYS_PLAIN_WORDS = 64;

    private static final int FIRST_SLOTS = 4;
    private static final int GOLDEN_RATIO = 0x9E3779B9;

    private final int targetCount;
    private final int wordCount;

    /** Plain if it has {@link #wordCount} entries; a table is always shorter. */
    private volatile long[] store;

    private int slotsUsed;

    public MutableRow(int targetCount) {
        this(targetCount, false);
    }

    MutableRow(int targetCount, boolean startsPlain) {
        this.targetCount = targetCount;
        wordCount = (int) ((targetCount + 63L) / Long.SIZE);
        store = new long[startsPlain || wordCount <= ALWAYS_PLAIN_WORDS ? wordCount : 2 * FIRST_SLOTS];
    }

    /** May lag behind what other threads are writing. */
    public boolean contains(int target) {
        long[] words = store;
        int place = target >> 6;
        if (words.length == wordCount) {
            return (words[place] & (1L << target)) != 0;
        }
        int slot = slotFor(place, words);
        return words[slot] == place + 1L && (words[slot + 1] & (1L << target)) != 0;
    }

    /** Returns whether the target is new. */
    public boolean add(int target) {
        if (contains(Objects.checkIndex(target, targetCount))) {
            return false;
        }
        synchronized (this) {
            return addWord(target >> 6, 1L << target);
        }
    }

    public synchronized void addAll(Row row) {
        if (row.last() >= targetCount) {
            throw new IndexOutOfBoundsException("target " + row.last() + " of " + targetCount);
        }
        long[] words = store;
        if (words.length == wordCount) {
            row.addTo(words);
        } else {
            row.forEachWord(this::addWord);
        }
    }

    /** Returns whether the target was there. */
    public synchronized boolean remove(int target) {
        if (!contains(target)) {
            return false;
        }
        int index = indexOfWord(target >> 6);
        long[] words = store;
        words[index] &= ~(1L << target);
        return true;
    }

    /** A copy of what it holds now. */
    public synchronized Row toRow() {
        long[] words = store;
        RowAssembler row = new RowAssembler();
        if (words.length == wordCount) {
            for (int place = 0; place < wordCount; place++) {
                row.append(place, words[place]);
            }
        } else {
            for (int place : placesIn(words)) {
                row.append(place, words[slotFor(place, words) + 1]);
            }
        }
        return row.finish();
    }

    /** The row's own array if it is plain, which it then keeps for ever; else null. */
    long @Nullable [] plainWords() {
        long[] words = store;
        return words.length == wordCount ? words : null;
    }

    private boolean addWord(int place, long bits) {
        int index = indexOfWord(place);
        long[] words = store;
        long before = words[index];
        words[index] = before | bits;
        return (bits & ~before) != 0;
    }

    /** Makes room for the word if need be, which may replace the store. */
    private int indexOfWord(int place) {
        long[] words = store;
        if (words.length == wordCount) {
            return place;
        }
        int slot = slotFor(place, words);
        if (words[slot] == 0) {
            if (4 * slotsUsed >= 3 * (words.length / 2)) {
                store = grown(words);
                return indexOfWord(place);
            }
            words[slot] = place + 1L;
            slotsUsed++;
        }
        return slot + 1;
    }

    private long[] grown(long[] table) {
        boolean plain = 4 * table.length >= wordCount;
        long[] larger = new long[plain ? wordCount : 2 * table.length];
        for (int slot = 0; slot < table.length; slot += 2) {
            int place = (int) table[slot] - 1;
            if (place >= 0 && plain) {
                larger[place] = table[slot + 1];
            } else if (place >= 0) {
                System.arraycopy(table, slot, larger, slotFor(place, larger), 2);
            }
        }
        return larger;
    }

    /** The slot that has the place, or else the free one where it belongs. A quarter of the slots are always free. */
    private static int slotFor(int place, long[] table) {
        int mask = table.length - 2;
        int slot = ((place * GOLDEN_RATIO) >>> Integer.numberOfLeadingZeros(mask)) & mask;
        while (table[slot] != 0 && table[slot] != place + 1L) {
            slot = (slot + 2) & mask;
        }
        return slot;
    }

    private int[] placesIn(long[] table) {
        int[] places = new int[slotsUsed];
        int count = 0;
        for (int slot = 0; slot < table.length; slot += 2) {
            if (table[slot] != 0) {
                places[count++] = (int) table[slot] - 1;
            }
        }
        Arrays.sort(places);
        return places;
    }
}
