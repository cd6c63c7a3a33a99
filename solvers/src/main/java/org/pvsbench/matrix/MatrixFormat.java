package org.pvsbench.matrix;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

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
}
