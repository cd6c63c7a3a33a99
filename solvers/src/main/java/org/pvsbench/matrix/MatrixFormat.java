package org.pvsbench.matrix;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.zip.GZIPInputStream;

/** The files that hold a matrix, told apart by their endings. */
public enum MatrixFormat {
    /** One bit for each possible pair: the simplest to exchange. It states the targets only to the next byte. */
    DENSE(".pvs"),

    /** Compressed, with a size that follows the visible pairs. Only this one states the whole shape. */
    COMPACT(".pvsz"),

    /** A line of target numbers for each viewer. It does not state how many targets there are. */
    TEXT(".txt");

    private final String ending;

    MatrixFormat(String ending) {
        this.ending = ending;
    }

    public String ending() {
        return ending;
    }

    /** Empty if the file has none of the endings, in capitals or small letters. */
    public static Optional<MatrixFormat> of(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return Arrays.stream(values())
                .filter(format -> name.endsWith(format.ending))
                .findFirst();
    }

    /**
     * The format of a file that another program has written under a name of our choosing. A {@code .pvs} file begins
     * with the viewer count, whose last byte is zero; text has no zero byte.
     */
    public static MatrixFormat byContent(Path file, MatrixShape shape) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] start = in.readNBytes(Integer.BYTES);
            int first = ByteBuffer.wrap(Arrays.copyOf(start, Integer.BYTES))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .getInt();
            if ((first & 0xFFFF) == GZIPInputStream.GZIP_MAGIC && first != shape.viewerCount()) {
                return COMPACT;
            }
            return start.length == 0 || start[start.length - 1] == 0 ? DENSE : TEXT;
        }
    }
}
