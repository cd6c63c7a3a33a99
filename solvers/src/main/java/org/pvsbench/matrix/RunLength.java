package org.pvsbench.matrix;

import java.io.ByteArrayOutputStream;
import java.util.function.IntConsumer;

/** The row code of Quake, Half-Life and Quake 2: a byte stands for itself, but a zero is followed by a count of zeros. */
public final class RunLength {
    private static final int LONGEST_RUN = 255;

    private final IntConsumer coded;
    private int bytesDone;

    private RunLength(IntConsumer coded) {
        this.coded = coded;
    }

    /** Codes the bytes of {@link DenseRows} for this many targets. */
    public static byte[] encode(Row row, int targetCount) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new RunLength(bytes::write).code(row, targetCount);
        return bytes.toByteArray();
    }

    /** The bytes that the matrix takes with one coded row for each viewer and one bit for each target. */
    public static long size(VisibilityMatrix matrix) {
        long[] size = {0};
        for (int viewer = 0; viewer < matrix.viewerCount(); viewer++) {
            new RunLength(value -> size[0]++).code(matrix.targetsOf(viewer), matrix.targetCount());
        }
        return size[0];
    }

    private void code(Row row, int targetCount) {
        row.forEachWord(this::codeWord);
        codeZerosUpTo(DenseRows.rowBytes(targetCount));
    }

    private void codeWord(int place, long word) {
        for (int index = 0; index < Long.BYTES; index++) {
            int value = (int) (word >>> (Byte.SIZE * index)) & 0xFF;
            if (value != 0) {
                codeZerosUpTo(Long.BYTES * place + index);
                coded.accept(value);
                bytesDone++;
            }
        }
    }

    private void codeZerosUpTo(int end) {
        while (bytesDone < end) {
            int run = Math.min(LONGEST_RUN, end - bytesDone);
            coded.accept(0);
            coded.accept(run);
            bytesDone += run;
        }
    }
}
