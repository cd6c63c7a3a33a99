package org.pvsbench.matrix;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.ByteOrderMark;
import org.pvsbench.io.SizeLimits;

/** The {@code .txt} file: a line for each viewer, with the numbers of its targets. An empty line sees nothing. */
final class TargetListFile {
    /** With the no-break space, which editors add unseen. */
    private static final String BLANKS = " \t\u00A0";

    private static final int LONGEST_QUOTE = 20;

    private TargetListFile() {}

    static void write(VisibilityMatrix matrix, OutputStream out) throws IOException {
        for (int viewer = 0; viewer < matrix.viewerCount(); viewer++) {
            StringBuilder line = new StringBuilder();
            matrix.targetsOf(viewer)
                    .forEach(target -> line.append(line.isEmpty() ? "" : " ").append(target));
            out.write(line.append('\n').toString().getBytes(StandardCharsets.US_ASCII));
        }
    }

    /** At least this many bytes, since each target takes a digit and a blank. */
    static long leastSize(VisibilityMatrix matrix) {
        return 2 * matrix.pairCount();
    }

    /** With no shape to expect, the highest number is taken for the last target, and the matrix is not square. */
    static VisibilityMatrix read(Path file, @Nullable MatrixShape expected) throws IOException {
        List<Row> rows = readRows(file, expected == null ? Integer.MAX_VALUE : expected.targetCount());
        if (expected == null) {
            int targets = rows.stream().mapToInt(Row::last).max().orElse(-1) + 1;
            return VisibilityMatrix.of(MatrixShape.of(rows.size(), targets), rows::get);
        }
        int viewers = expected.viewerCount();
        if (rows.size() < viewers || !rows.stream().skip(viewers).allMatch(Row::isEmpty)) {
            throw new BadInputException(file + ": has " + rows.size() + " lines, but there are " + viewers
                    + " cells; each needs one line, which is empty if it sees nothing");
        }
        return VisibilityMatrix.of(expected, rows::get);
    }

    private static List<Row> readRows(Path file, int targetCount) throws IOException {
        List<Row> rows = new ArrayList<>();
        try (BufferedReader lines =
                new BufferedReader(new InputStreamReader(Files.newInputStream(file), StandardCharsets.UTF_8))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                SizeLimits.checkCellCount(file.toString(), rows.size() + 1L);
                rows.add(parse(file + ":" + (rows.size() + 1), line, targetCount));
            }
        }
        return rows;
    }

    private static Row parse(String place, String line, int targetCount) {
        if (line.indexOf('\0') >= 0) {
            throw new BadInputException(place + ": is not UTF-8 text; if it was saved as UTF-16, save it as UTF-8");
        }
        IntStream.Builder targets = IntStream.builder();
        for (StringTokenizer words = new StringTokenizer(ByteOrderMark.strip(line), BLANKS); words.hasMoreTokens(); ) {
            int target = number(place, words.nextToken());
            if (target < 0 || target >= targetCount) {
                throw new BadInputException(place + ": there is no target " + target + "; they are numbered from 0 to "
                        + (targetCount - 1));
            }
            targets.add(target);
        }
        return Row.of(targets.build().toArray());
    }

    private static int number(String place, String word) {
        try {
            return Integer.parseInt(word);
        } catch (NumberFormatException e) {
            String quote = word.length() > LONGEST_QUOTE ? word.substring(0, LONGEST_QUOTE) + "..." : word;
            throw new BadInputException(
                    place + ": '" + quote + "' is not a target's number; a line holds whole numbers parted by blanks",
                    e);
        }
    }
}
