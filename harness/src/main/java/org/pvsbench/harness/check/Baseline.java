package org.pvsbench.harness.check;

import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.harness.results.json.Json;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.WholeFile;

/** Accepted results as one text file, {@code baseline.json}. Nothing in it depends on the machine, but for time ratios. */
public record Baseline(int formatVersion, List<Level> levels) {
    static final int FORMAT_VERSION = 2;

    private static final String DAMAGED = "damaged, perhaps by a merge; restore it, or delete it and use --update";

    public static final Baseline EMPTY = new Baseline(FORMAT_VERSION, List.of());

    /**
     * One level, with the evidence by which later results are judged.
     *
     * @param targets null if they are the cells themselves
     * @param visible a mesh's witnessed pairs, as {@link PackedPairs}: it has a witness for each, too many to keep. Null
     *     for a level, where they follow from the witnesses.
     * @param undecided pairs that are neither witnessed nor proven hidden, as {@link PackedPairs}
     * @param witnesses as {@link WorldText} writes them
     * @param cameras likewise
     */
    record Level(
            String name,
            String hash,
            int cells,
            @Nullable Integer targets,
            List<Trial> trials,
            @Nullable String visible,
            String undecided,
            List<String> witnesses,
            List<String> cameras) {}

    /**
     * A trial that gave a matrix. Its three counts let a reviewer read a change, and a reader notice damage.
     *
     * @param name the label, settings and seed
     * @param missedPairs witnessed pairs that it lacks
     * @param extraPairs pairs that it has and are proven hidden
     * @param samples a sampler's effort; null in version 1
     * @param spread of a sampler's setting, over further seeds too; null in version 1
     * @param timeRatio its time over the reference's, if time is gated
     * @param difference from the witnessed pairs, as {@link PackedPairs}
     */
    record Trial(
            String id,
            String name,
            Guarantee guarantee,
            long visiblePairs,
            long missedPairs,
            long extraPairs,
            List<Integer> unsampledCells,
            WorldShares shares,
            @Nullable Long samples,
            @Nullable Spread spread,
            @Nullable Double timeRatio,
            String difference) {}

    public static Path fileIn(Path folder) {
        return folder.resolve("baseline.json");
    }

    public static Baseline read(Path folder) throws IOException {
        Path file = fileIn(folder);
        if (!Files.exists(file)) {
            throw new BadInputException(file + ": there is no baseline yet; make one with --update");
        }
        int version = parse(file, JsonNode.class).path("format_version").asInt();
        if (version < 1 || version > FORMAT_VERSION) {
            throw new BadInputException(file
                    + (version < 1
                            ? ": not a pvsbench baseline"
                            : ": format version " + version + " needs a later pvsbench"));
        }
        Baseline baseline = parse(file, Baseline.class);
        try {
            baseline.checkWhole();
        } catch (RuntimeException e) {
            throw new BadInputException(file + ": " + DAMAGED + ": " + e.getMessage(), e);
        }
        return baseline;
    }

    private static <T> T parse(Path file, Class<T> type) throws IOException {
        try {
            return Json.read(file, type);
        } catch (BadInputException e) {
            throw new BadInputException(e.getMessage() + "; it is " + DAMAGED, e);
        }
    }

    private void checkWhole() {
        if (levels == null || levels.isEmpty()) {
            throw new IllegalStateException("it lists no level");
        }
        levels.forEach(Evidence::checkWhole);
    }

    /** One item to a line, with the same line ends everywhere, so that a change makes a small diff. */
    public void write(Path folder) throws IOException {
        DefaultIndenter lines = new DefaultIndenter(" ", "\n");
        DefaultPrettyPrinter printer =
                new DefaultPrettyPrinter().withObjectIndenter(lines).withArrayIndenter(lines);
        WholeFile.writeText(fileIn(folder), Json.MAPPER.writer(printer).writeValueAsString(this) + "\n");
    }
}
