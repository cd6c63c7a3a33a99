package org.pvsbench.matrix;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.BitSet;

/** The row code of Quake, Half-Life and Quake 2: a byte stands for itself, but a zero is followed by a count of zeros. */
public final class RunLength {
    private static final int LONGEST_RUN = 255;

    private RunLength() {}

    /** The first {@code bitCount} bits of the row, lowest bit first. */
    public static byte[] encode(BitSet row, int bitCount) {
        byte[] plain = Arrays.copyOf(row.get(0, bitCount).toByteArray(), (bitCount + 7) / 8);
        ByteArrayOutputStream coded = new ByteArrayOutputStream();
        int next = 0;
        while (next < plain.length) {
            int start = next++;
            coded.write(plain[start]);
            if (plain[start] == 0) {
                while (next < plain.length && plain[next] == 0 && next - start < LONGEST_RUN) {
                    next++;
                }
                coded.write(next - start);
            }
        }
        return coded.toByteArray();
    }

    /** The bytes that the matrix takes with one coded row for each cell and one bit for each cell. */
    public static long size(VisibilityMatrix matrix) {
        long size = 0;
        for (int cell = 0; cell < matrix.cellCount(); cell++) {
            size += encode(matrix.row(cell), matrix.cellCount()).length;
        }
        return size;
    }
}
