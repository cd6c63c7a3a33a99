package org.pvsbench.level.map;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3dc;
import org.pvsbench.io.Appraisal;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.Outputs;
import org.pvsbench.io.WholeFile;

/** The {@code .pts} file from which a level editor draws the way out of a leaking level. */
final class LeakTrail {
    private static final Pattern OWN_LINE = Pattern.compile("-?\\d+\\.\\d{4}( -?\\d+\\.\\d{4}){2}");

    private LeakTrail() {}

    /** Returns the file written: {@code wanted}, or one in a temporary folder if that is taken or cannot be written. */
    static Path write(Path wanted, List<Vector3dc> path) throws IOException {
        String text = path.stream()
                .map(point -> String.format(Locale.ROOT, "%.4f %.4f %.4f\n", point.x(), point.y(), point.z()))
                .collect(Collectors.joining());
        if (tryToWrite(wanted, text)) {
            return wanted;
        }
        Path elsewhere = Files.createTempDirectory("pvsbench").resolve(wanted.getFileName());
        WholeFile.writeText(elsewhere, text);
        return elsewhere;
    }

    private static boolean tryToWrite(Path file, String text) {
        try (Outputs outputs = new Outputs(false, "")) {
            outputs.claim(file, earlier -> Appraisal.LOOKS_OURS.when(isEarlierTrail(earlier)));
            WholeFile.writeText(file, text);
            return true;
        } catch (IOException | BadInputException takenOrReadOnly) {
            return false;
        }
    }

    /** Other compilers and point clouds use the ending too. Only a file laid out exactly like ours is replaced. */
    private static boolean isEarlierTrail(Path file) throws IOException {

        try (Stream<String> lines = Files.lines(file, StandardCharsets.ISO_8859_1)) {
            return lines.allMatch(OWN_LINE.asMatchPredicate());
        }
    }
}
