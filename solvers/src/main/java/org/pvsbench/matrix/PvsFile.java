package org.pvsbench.matrix;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.WholeFile;

/** The {@code .pvs} file: little-endian int32 cell count, int32 bytes per row, then the rows, lowest bit first. */
public final class PvsFile {
    private static final int HEADER_BYTES = 8;

    private PvsFile() {}

    public static void write(VisibilityMatrix matrix, Path file) throws IOException {
        WholeFile.write(file, out -> write(matrix, out));
    }

    public static void write(VisibilityMatrix matrix, OutputStream out) throws IOException {
        int rowBytes = (matrix.cellCount() + 7) / 8;
        out.write(ByteBuffer.allocate(HEADER_BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(matrix.cellCount())
                .putInt(rowBytes)
                .array());
        for (int cell = 0; cell < matrix.cellCount(); cell++) {
            out.write(Arrays.copyOf(matrix.row(cell).toByteArray(), rowBytes));
        }
    }

    /** Reads a matrix that must belong to a scene of {@code cellCount} cells. */
    public static VisibilityMatrix read(Path file, int cellCount) throws IOException {
        VisibilityMatrix matrix = read(file);
        if (matrix.cellCount() != cellCount) {
            throw new BadInputException(
                    file + ": holds " + matrix.cellCount() + " cells, but the level has " + cellCount);
        }
        return matrix;
    }

    public static VisibilityMatrix read(Path file) throws IOException {
        WholeFile.refuseFolder(file);
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            ByteBuffer header = ByteBuffer.wrap(in.readNBytes(HEADER_BYTES)).order(ByteOrder.LITTLE_ENDIAN);
            if (header.limit() < HEADER_BYTES) {
                throw new BadInputException(file + ": too short to be a .pvs file");
            }
            int cellCount = header.getInt();
            int rowBytes = header.getInt();
            long size = Files.size(file);
            if (cellCount < 0 || 8L * rowBytes < cellCount || size != HEADER_BYTES + (long) cellCount * rowBytes) {
                throw new BadInputException(file + ": not a whole .pvs file: its header promises " + cellCount
                        + " rows of " + rowBytes + " bytes, and it has " + size + " bytes in all");
            }
            return VisibilityMatrix.ofRows(
                    cellCount, cell -> readRow(in, rowBytes).get(0, cellCount));
        } catch (UncheckedIOException e) {
            throw new IOException(file + ": " + e.getMessage(), e);
        }
    }

    private static BitSet readRow(InputStream in, int rowBytes) {
        try {
            return BitSet.valueOf(in.readNBytes(rowBytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
