package org.pvsbench.harness.results;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.WholeFile;
import org.pvsbench.matrix.MatrixFiles;
import org.pvsbench.matrix.MatrixFormat;
import org.pvsbench.matrix.MatrixShape;
import org.pvsbench.matrix.VisibilityMatrix;

/** A bound in a certificate's folder: a {@code .pvs} file for a level of ordinary size, and else a {@code .pvsz}. */
public enum BoundFile {
    LOWER,
    UPPER;

    /** The {@code .pvs} file of this many cells has 32 MB. */
    private static final int MOST_CELLS_KEPT_DENSE = 16_384;

    public static boolean isNameOfOne(String name) {
        return Arrays.stream(values())
                .anyMatch(bound -> name.equals(bound.nameIn(MatrixFormat.DENSE))
                        || name.equals(bound.nameIn(MatrixFormat.COMPACT)));
    }

    /** The file that the folder has, in either format. */
    public Path in(Path folder) {
        Path compact = folder.resolve(nameIn(MatrixFormat.COMPACT));
        return Files.exists(compact) ? compact : folder.resolve(nameIn(MatrixFormat.DENSE));
    }

    /** A folder that has the bound in both formats must say the same in each, since its reader may open either. */
    public VisibilityMatrix read(Path folder, MatrixShape shape) throws IOException {
        Path file = in(folder);
        VisibilityMatrix bound = MatrixFiles.read(file, shape);
        Path dense = folder.resolve(nameIn(MatrixFormat.DENSE));
        if (!dense.equals(file) && Files.exists(dense) && !bound.equals(MatrixFiles.read(dense, shape))) {
            throw new BadInputException(
                    dense + ": differs from " + file.getFileName() + " beside it; move the one that does not belong");
        }
        return bound;
    }

    /** Also deletes this bound in the other format, which would be stale. */
    public void write(VisibilityMatrix bound, Path folder) throws IOException {
        boolean isDense = bound.isSquare() && bound.viewerCount() <= MOST_CELLS_KEPT_DENSE;
        MatrixFiles.write(bound, folder.resolve(nameIn(isDense ? MatrixFormat.DENSE : MatrixFormat.COMPACT)));
        WholeFile.delete(folder.resolve(nameIn(isDense ? MatrixFormat.COMPACT : MatrixFormat.DENSE)));
    }

    private String nameIn(MatrixFormat format) {
        return name().toLowerCase(Locale.ROOT) + format.ending();
    }
}
