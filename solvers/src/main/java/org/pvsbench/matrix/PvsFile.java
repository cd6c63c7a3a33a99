package org.pvsbench.matrix;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.SizeLimits;

/** The {@code .pvs} file: the viewer count and the bytes per row, each a little-endian int32, then {@link DenseRows}. */
final class PvsFile {
    private static final int HEADER_BYTES = 8;
    private static final int MOST_ROW_BYTES = Integer.MAX_VALUE / Byte.SIZE;

    private PvsFile() {}

    static void write(VisibilityMatrix matrix, OutputStream out) throws IOException {
        out.write(ByteBuffer.allocate(HEADER_BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(matrix.viewerCount())
                .putInt(DenseRows.rowBytes(matrix.targetCount()))
                .array());
        DenseRows.write(matrix, out);
    }

    static long size(MatrixShape shape) {
        return HEADER_BYTES + (long) shape.viewerCount() * DenseRows.rowBytes(shape.targetCount());
    }

    /** With no shape to expect, every bit of a row is taken for a target, and the matrix is not square. */
    static VisibilityMatrix read(Path file, @Nullable MatrixShape expected) throws IOException {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            ByteBuffer header = ByteBuffer.wrap(in.readNBytes(HEADER_BYTES)).order(ByteOrder.LITTLE_ENDIAN);
            if (header.limit() < HEADER_BYTES) {
                throw new BadInputException(file + ": too short to be a .pvs file");
            }
            int viewers = header.getInt();
            int rowBytes = header.getInt();
            long size = Files.size(file);
            if (viewers < 0 || rowBytes < 0 || size != HEADER_BYTES + (long) viewers * rowBytes) {
                throw new BadInputException(file + ": not a whole .pvs file: its header promises " + viewers
                        + " rows of " + rowBytes + " bytes, and it has " + size + " bytes in all");
            }
            SizeLimits.checkCellCount(file.toString(), viewers);
            SizeLimits.checkCount(file.toString(), rowBytes, MOST_ROW_BYTES, "bytes in a row");
            MatrixShape found = MatrixShape.of(viewers, Byte.SIZE * rowBytes);
            if (expected != null) {
                checkFit(file, found, expected);
                checkPadding(file, found, expected);
            }
            return DenseRows.read(in, expected == null ? found : expected, rowBytes);
        }
    }

    /** Many meshes have as many view cells, so only bits beyond the last triangle's word show that it is another's. */
    private static void checkPadding(Path file, MatrixShape found, MatrixShape expected) throws IOException {
        int lastOfWord = (expected.targetCount() - 1) | (Long.SIZE - 1);
        if (!expected.isSquare() && found.targetCount() - 1 > lastOfWord) {
            VisibilityMatrix whole = read(file, null);
            for (int viewer = 0; viewer < whole.viewerCount(); viewer++) {
                Row row = whole.targetsOf(viewer);
                if (!row.isEmpty() && row.last() > lastOfWord) {
                    throw new BadInputException(file + ": names target " + row.last() + ", but there are "
                            + expected.targetCount() + "; it belongs to another mesh, or its padding is not zeros");
                }
            }
        }
    }

    private static void checkFit(Path file, MatrixShape found, MatrixShape expected) {
        if (found.viewerCount() != expected.viewerCount()) {
            throw new BadInputException(
                    file + ": holds " + found.viewerCount() + " cells, but the level has " + expected.viewerCount());
        }
        if (found.targetCount() < expected.targetCount()) {
            throw new BadInputException(file + ": its rows have room for " + found.targetCount()
                    + " targets, but there are " + expected.targetCount());
        }
    }
}
