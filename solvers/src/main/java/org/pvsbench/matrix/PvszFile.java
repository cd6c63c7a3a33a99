package org.pvsbench.matrix;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.SizeLimits;

/**
 * The {@code .pvsz} file, whose size follows the pairs in it. It is a gzip stream of little-endian numbers:
 *
 * <ol>
 *   <li>the letters {@code PVSZ}, then four int32: the version, the viewers, the targets, and 1 if square or else 0;
 *   <li>for each viewer an int32: how many 64-bit words of its row hold a target;
 *   <li>for each such word, row by row, an int32: its place in the row, rising;
 *   <li>the words themselves, in the same order. Bit {@code b} of the word at place {@code p} is target 64p + b.
 * </ol>
 */
final class PvszFile {
    private static final int MAGIC = 'P' | 'V' << 8 | 'S' << 16 | 'Z' << 24;
    private static final int VERSION = 1;
    private static final int HEADER_INTS = 5;
    private static final int BUFFER_BYTES = 1 << 16;

    private final String name;
    private final DataInputStream in;

    private PvszFile(String name, InputStream unzipped) {
        this.name = name;
        in = new DataInputStream(new BufferedInputStream(unzipped, BUFFER_BYTES));
    }

    static void write(VisibilityMatrix matrix, OutputStream out) throws IOException {
        int viewers = matrix.viewerCount();
        int[] counts = new int[viewers];
        ByteBuffer head =
                ByteBuffer.allocate(Integer.BYTES * (HEADER_INTS + viewers)).order(LITTLE_ENDIAN);
        head.putInt(MAGIC).putInt(VERSION).putInt(viewers).putInt(matrix.targetCount());
        head.putInt(matrix.isSquare() ? 1 : 0);
        for (int viewer = 0; viewer < viewers; viewer++) {
            counts[viewer] = matrix.targetsOf(viewer).wordsInUse();
            head.putInt(counts[viewer]);
        }
        try (FastGzip zipped = new FastGzip(out)) {
            zipped.write(head.array());
            for (int viewer = 0; viewer < viewers; viewer++) {
                ByteBuffer places =
                        ByteBuffer.allocate(Integer.BYTES * counts[viewer]).order(LITTLE_ENDIAN);
                matrix.targetsOf(viewer).forEachWord((place, word) -> places.putInt(place));
                zipped.write(places.array());
            }
            for (int viewer = 0; viewer < viewers; viewer++) {
                ByteBuffer words =
                        ByteBuffer.allocate(Long.BYTES * counts[viewer]).order(LITTLE_ENDIAN);
                matrix.targetsOf(viewer).forEachWord((place, word) -> words.putLong(word));
                zipped.write(words.array());
            }
        }
    }

    /** @param name what to call the stream in a message */
    static VisibilityMatrix read(String name, InputStream zipped) throws IOException {
        try (InputStream unzipped = new GZIPInputStream(zipped, BUFFER_BYTES)) {
            return new PvszFile(name, unzipped).readMatrix();
        } catch (EOFException e) {
            throw new BadInputException(name + ": not a whole .pvsz file: it ends too soon", e);
        } catch (ZipException e) {
            throw new BadInputException(name + ": not a sound .pvsz file: " + e.getMessage(), e);
        }
    }

    private VisibilityMatrix readMatrix() throws IOException {
        MatrixShape shape = readShape();
        int[] counts = readInts(shape.viewerCount());
        long total = 0;
        for (int count : counts) {
            require(count >= 0 && count <= shape.targetCount() / Long.SIZE + 1, "a row is longer than the targets");
            total += count;
        }
        SizeLimits.checkHeap(name, "reading it", (Integer.BYTES + Long.BYTES) * total);
        int[][] places = new int[counts.length][];
        for (int viewer = 0; viewer < counts.length; viewer++) {
            places[viewer] = readInts(counts[viewer]);
        }
        Row[] rows = new Row[counts.length];
        for (int viewer = 0; viewer < counts.length; viewer++) {
            rows[viewer] = readRow(places[viewer], shape.targetCount());
        }
        // Reading to the end also makes gzip compare its checksum.
        require(in.read() < 0, "it goes on after the last row");
        return VisibilityMatrix.of(shape, viewer -> rows[viewer]);
    }

    private MatrixShape readShape() throws IOException {
        int[] header = readInts(HEADER_INTS);
        require(header[0] == MAGIC, "it does not begin with PVSZ");
        if (header[1] != VERSION) {
            throw new BadInputException(
                    name + ": has format version " + header[1] + ", and this program reads version " + VERSION);
        }
        int viewers = header[2];
        int targets = header[3];
        int square = header[4];
        require(viewers >= 0 && targets >= 0 && (square == 0 || (square == 1 && viewers == targets)), "a bad header");
        SizeLimits.checkCellCount(name, viewers);
        return new MatrixShape(viewers, targets, square == 1);
    }

    private Row readRow(int[] places, int targetCount) throws IOException {
        ByteBuffer words = readBytes(Long.BYTES * places.length);
        RowAssembler row = new RowAssembler();
        int before = -1;
        for (int place : places) {
            long word = words.getLong();
            require(place > before, "the places in a row do not rise");
            require(Long.SIZE * (place + 1L) - Long.numberOfLeadingZeros(word) <= targetCount, "a target is too high");
            row.append(place, word);
            before = place;
        }
        return row.finish();
    }

    private int[] readInts(int count) throws IOException {
        int[] ints = new int[count];
        readBytes(Integer.BYTES * count).asIntBuffer().get(ints);
        return ints;
    }

    private ByteBuffer readBytes(int count) throws IOException {
        byte[] bytes = new byte[count];
        in.readFully(bytes);
        return ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN);
    }

    private void require(boolean condition, String fault) {
        if (!condition) {
            throw new BadInputException(name + ": not a sound .pvsz file: " + fault);
        }
    }

    /** Compresses at the quickest level, and leaves the stream under it open for its owner. */
    private static final class FastGzip extends GZIPOutputStream {
        FastGzip(OutputStream out) throws IOException {
            super(out, BUFFER_BYTES);
            def.setLevel(Deflater.BEST_SPEED);
        }

        @Override
        public void close() throws IOException {
            try {
                finish();
            } finally {
                def.end();
            }
        }
    }
}
