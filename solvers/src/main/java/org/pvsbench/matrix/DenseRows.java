package org.pvsbench.matrix;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Rows as plain bits: target {@code t} is bit {@code t % 8} of byte {@code t / 8}, and every row is equally long. */
public final class DenseRows {
    private DenseRows() {}

    /** The bytes that a row needs. */
    public static int rowBytes(int targetCount) {
        return (int) ((targetCount + 7L) / Byte.SIZE);
    }

    /** Pads the row with zeros to {@code rowBytes}, which must have room for its last target. */
    public static byte[] encode(Row row, int rowBytes) {
        ByteBuffer words = wholeWords(new byte[0], rowBytes);
        row.forEachWord((place, word) -> words.putLong(Long.BYTES * place, word));
        byte[] bytes = new byte[rowBytes];
        words.get(bytes);
        return bytes;
    }

    /** Bits from {@code targetCount} on are padding, and are ignored. */
    public static Row decode(byte[] bytes, int targetCount) {
        ByteBuffer words = wholeWords(bytes, Math.min(bytes.length, rowBytes(targetCount)));
        RowAssembler row = new RowAssembler();
        for (int place = 0; words.hasRemaining(); place++) {
            long word = words.getLong();
            row.append(place, place == targetCount >> 6 ? word & ~(-1L << targetCount) : word);
        }
        return row.finish();
    }

    static void write(VisibilityMatrix matrix, OutputStream out) throws IOException {
        for (int viewer = 0; viewer < matrix.viewerCount(); viewer++) {
            out.write(encode(matrix.targetsOf(viewer), rowBytes(matrix.targetCount())));
        }
    }

    /** Throws an {@link EOFException} if the stream ends before the last row does */
    public static VisibilityMatrix read(InputStream in, MatrixShape shape, int rowBytes) throws IOException {
        try {
            return VisibilityMatrix.of(shape, viewer -> decode(nextRow(in, rowBytes), shape.targetCount()));
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private static byte[] nextRow(InputStream in, int rowBytes) {
        try {
            byte[] bytes = in.readNBytes(rowBytes);
            if (bytes.length < rowBytes) {
                throw new EOFException("it ends within a row");
            }
            return bytes;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static ByteBuffer wholeWords(byte[] bytes, int length) {
        return ByteBuffer.wrap(Arrays.copyOf(bytes, (length + 7) / Long.BYTES * Long.BYTES))
                .order(ByteOrder.LITTLE_ENDIAN);
    }
}
