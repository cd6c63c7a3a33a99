package org.pvsbench.harness.results.certificate;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.pvsbench.generator.Parameter;
import org.pvsbench.io.Appraisal;
import org.pvsbench.proof.audit.Hole;

/** An audit's holes. The file has the columns of a {@code witnesses.csv} too, so it can be read back as one. */
public final class HolesCsv {
    private static final List<String> COLUMNS =
            List.of("status", "viewer", "target", "both_ways", "clearance", "in_the_way");

    private HolesCsv() {}

    /** A user may have noted or struck out holes in a list that has no receipt, so its header proves too little. */
    public static Appraisal appraise(Path file) throws IOException {
        byte[] header = String.join(",", COLUMNS).getBytes(StandardCharsets.UTF_8);
        try (InputStream in = Files.newInputStream(file)) {
            return Appraisal.MAY_COME_OUT_SAME.when(Arrays.equals(in.readNBytes(header.length), header));
        }
    }

    public static void write(List<Hole> holes, Path file) throws IOException {
        WitnessCsv.writeTable(
                Stream.concat(COLUMNS.stream(), WitnessCsv.COLUMNS.stream()).toList(),
                holes.stream().map(HolesCsv::fields),
                file);
    }

    private static List<String> fields(Hole hole) {
        List<String> fields = new ArrayList<>(List.of(
                Parameter.format(hole.status()),
                String.valueOf(hole.viewer()),
                String.valueOf(hole.target()),
                String.valueOf(hole.bothWays()),
                String.format(Locale.ROOT, "%.4f", hole.clearance()),
                Parameter.format(hole.inTheWay())));
        fields.addAll(WitnessCsv.fields(hole.line()));
        return fields;
    }
}
