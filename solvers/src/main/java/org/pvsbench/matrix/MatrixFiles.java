package org.pvsbench.matrix;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.SizeLimits;
import org.pvsbench.io.WholeFile;

/** Reads and writes a matrix in the {@link MatrixFormat} that a file's ending names. Any other ending means {@code .pvs}. */
public final class MatrixFiles {
    private static final long LARGE_BYTES = 1L << 28;
    private static final String WAY_ROUND = "a file ending in .pvsz takes only what the visible pairs need";

    private MatrixFiles() {}

    /** Replaces the file whole or not at all. */
    public static void write(VisibilityMatrix matrix, Path file) throws IOException {
        checkRoom(matrix.shape(), file);
        if (formatOf(file) == MatrixFormat.TEXT) {
            SizeLimits.checkDisk(file, TargetListFile.leastSize(matrix), WAY_ROUND);
        }
        WholeFile.write(file, out -> write(matrix, formatOf(file), out));
    }

    /** The bytes of a {@code .pvsz} file. */
    public static byte[] compactBytes(VisibilityMatrix matrix) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            PvszFile.write(matrix, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static void write(VisibilityMatrix matrix, MatrixFormat format, OutputStream out) throws IOException {
        switch (format) {
            case DENSE -> PvsFile.write(matrix, out);
            case COMPACT -> PvszFile.write(matrix, out);
            case TEXT -> TargetListFile.write(matrix, out);
        }
    }

    /**
     * Refuses a {@code .pvs} file that the disk cannot hold. The shape tells, so call this before the work.
     *
     * @return a warning if the file fits, but is larger than anybody is likely to want
     */
    public static Optional<String> checkRoom(MatrixShape shape, Path file) {
        long bytes = formatOf(file) == MatrixFormat.DENSE ? PvsFile.size(shape) : 0;
        SizeLimits.checkDisk(file, bytes, WAY_ROUND);
        return bytes < LARGE_BYTES
                ? Optional.empty()
                : Optional.of(String.format(Locale.ROOT, "%s will take %,d MB; %s", file, bytes >> 20, WAY_ROUND));
    }

    /** Reads a matrix that must belong to a scene of this shape. */
    public static VisibilityMatrix read(Path file, MatrixShape shape) throws IOException {
        return read(file, formatOf(file), shape);
    }

    /** Likewise, for a file whose ending does not tell its format. */
    public static VisibilityMatrix read(Path file, MatrixFormat format, MatrixShape shape) throws IOException {
        VisibilityMatrix matrix = readAsStated(file, format, shape);
        if (!matrix.shape().equals(shape)) {
            throw new BadInputException(file + ": holds " + matrix.shape() + ", but the scene has " + shape
                    + "; if convert made it, convert again with --level");
        }
        return matrix;
    }

    /**
     * Reads a matrix without its scene. If the format does not state the shape, the matrix is square when each viewer
     * sees itself and no target is numbered above the viewers, and else has as many targets as the file shows.
     */
    public static VisibilityMatrix read(Path file) throws IOException {
        VisibilityMatrix matrix = readAsStated(file, formatOf(file), null);
        if (formatOf(file) == MatrixFormat.COMPACT) {
            return matrix;
        }
        int viewers = matrix.viewerCount();
        if (looksSquare(matrix, viewers)) {
            return VisibilityMatrix.of(MatrixShape.square(viewers), matrix::targetsOf);
        }
        int cells = matrix.targetCount();
        if (formatOf(file) == MatrixFormat.TEXT && cells > 0 && cells < viewers && looksSquare(matrix, cells)) {
            throw new BadInputException(file + ": the empty lines after line " + cells
                    + " may be viewers that see nothing, or a slip; delete them, or name the level");
        }
        return matrix;
    }

    /** Whether the first so many viewers each see themselves and none but each other, and the rest see nothing. */
    private static boolean looksSquare(VisibilityMatrix matrix, int cells) {
        return IntStream.range(0, matrix.viewerCount())
                .allMatch(viewer -> viewer < cells
                        ? matrix.sees(viewer, viewer)
                                && matrix.targetsOf(viewer).last() < cells
                        : matrix.targetsOf(viewer).isEmpty());
    }

    /**
     * Reads the bytes of a {@code .pvsz} file, and closes the stream.
     *
     * @param name what to call them in a message
     */
    public static VisibilityMatrix readCompact(String name, InputStream in) throws IOException {
        return PvszFile.read(name, in);
    }

    private static VisibilityMatrix readAsStated(Path file, MatrixFormat format, @Nullable MatrixShape expected)
            throws IOException {
        WholeFile.refuseFolder(file);
        return switch (format) {
            case DENSE -> PvsFile.read(file, expected);
            case TEXT -> TargetListFile.read(file, expected);
            case COMPACT -> {
                try (InputStream in = Files.newInputStream(file)) {
                    yield readCompact(file.toString(), in);
                }
            }
        };
    }

    private static MatrixFormat formatOf(Path file) {
        return MatrixFormat.of(file).orElse(MatrixFormat.DENSE);
    }
}
