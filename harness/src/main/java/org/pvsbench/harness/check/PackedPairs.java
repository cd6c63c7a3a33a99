package org.pvsbench.harness.check;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.zip.InflaterInputStream;
import org.pvsbench.matrix.DenseRows;
import org.pvsbench.matrix.MatrixFiles;
import org.pvsbench.matrix.MatrixShape;
import org.pvsbench.matrix.Row;
import org.pvsbench.matrix.VisibilityMatrix;

/** A set of pairs as short text: a {@code .pvsz} file in Base64, or nothing if there is no pair. */
final class PackedPairs {
    /** The first three bytes of every gzip stream, with which no zlib stream begins. */
    private static final String GZIP_START = "H4sI";

    private PackedPairs() {}

    static String pack(VisibilityMatrix pairs) {
        return pairs.pairCount() == 0 ? "" : Base64.getEncoder().encodeToString(MatrixFiles.compactBytes(pairs));
    }

    static VisibilityMatrix unpack(String text, MatrixShape shape) {
        if (text.isEmpty()) {
            return VisibilityMatrix.of(shape, viewer -> Row.EMPTY);
        }
        try (InputStream in = new ByteArrayInputStream(Base64.getDecoder().decode(text))) {
            return text.startsWith(GZIP_START) ? MatrixFiles.readCompact("a matrix", in) : unpackVersion1(in, shape);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A baseline of format version 1 has dense rows in a zlib stream. */
    private static VisibilityMatrix unpackVersion1(InputStream deflated, MatrixShape shape) throws IOException {
        try (InputStream in = new InflaterInputStream(deflated)) {
            VisibilityMatrix pairs = DenseRows.read(in, shape, DenseRows.rowBytes(shape.targetCount()));
            if (in.read() >= 0) {
                throw new IOException("more rows than cells");
            }
            return pairs;
        }
    }
}
