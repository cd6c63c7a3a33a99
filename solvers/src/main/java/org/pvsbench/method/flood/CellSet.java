package org.pvsbench.method.flood;

import java.util.BitSet;

/** A set of cells that stores only the span of numbers that it uses, so that its size follows what a cell sees. */
final class CellSet {
    private int firstWord;
    private long[] words = new long[1];

    CellSet(int firstMember) {
        firstWord = firstMember >> 6;
        add(firstMember);
    }

    boolean contains(int cell) {
        int word = (cell >> 6) - firstWord;
        return word >= 0 && word < words.length && (words[word] & (1L << cell)) != 0;
    }

    void add(int cell) {
        int word = cell >> 6;
        if (word < firstWord || word >= firstWord + words.length) {
            int newFirst = Math.min(word, firstWord);
            long[] wider = new long[Math.max(word + 1, firstWord + words.length) - newFirst];
            System.arraycopy(words, 0, wider, firstWord - newFirst, words.length);
            words = wider;
            firstWord = newFirst;
        }
        words[word - firstWord] |= 1L << cell;
    }

    BitSet toBitSet() {
        long[] all = new long[firstWord + words.length];
        System.arraycopy(words, 0, all, firstWord, words.length);
        return BitSet.valueOf(all);
    }
}
