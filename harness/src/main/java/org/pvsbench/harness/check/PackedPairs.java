package org.pvsbench.harness.check;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.pvsbench.matrix.VisibilityMatrix;

/** A set of pairs as short text: the rows of a {@code .pvs} file with a clear diagonal, deflated, in Base64. */
final class PackedPairs {
    private PackedPairs() {}

    static String pack(VisibilityMatrix pairs) {
        if (pairs.pairCount() == 0) {
            return "";
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(bytes)) {
            for (int cell = 0; cell < pairs.cellCount(); cell++) {
                BitSet row = pairs.row(cell);
                row.clear(cell);
                out.write(Arrays.copyOf(row.toByteArray(), rowBytes(pairs.cellCount())));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    static VisibilityMatrix unpack(String text, int cells) {
        if (text.isEmpty()) {
            return VisibilityMatrix.ofRows(cells, cell -> new BitSet());
        }
        try (InputStream in = new InflaterInputStream(
                new ByteArrayInputStream(Base64.getDecoder().decode(text)))) {
            VisibilityMatrix pairs = VisibilityMatrix.ofRows(cells, cell -> readRow(in, cells));
            if (in.read() >= 0) {
                throw new IOException("more rows than cells");
            }
            return pairs;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The pairs that are in one matrix and not in both. */
    static VisibilityMatrix difference(VisibilityMatrix one, VisibilityMatrix other) {
        return one.minus(other).or(other.minus(one));
    }

    private static BitSet readRow(InputStream in, int cells) {
        try {
            return BitSet.valueOf(in.readNBytes(rowBytes(cells)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static int rowBytes(int cells) {
        return (cells + Byte.SIZE - 1) / Byte.SIZE;
    }
}
