package org.pvsbench.harness.results;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.pvsbench.io.Appraisal;
import org.pvsbench.io.BadInputException;

/** What a user has done to {@code runs.csv}, which a resumed sweep writes again. */
final class RunsEdits {
    private final List<RunsCsv.Row> rows;
    private final boolean isReadable;

    private RunsEdits(List<RunsCsv.Row> rows, boolean isReadable) {
        this.rows = rows;
        this.isReadable = isReadable;
    }

    static final RunsEdits NONE = new RunsEdits(List.of(), true);

    static RunsEdits in(Path file) throws IOException {
        try {
            return new RunsEdits(Files.exists(file) ? RunsCsv.readRows(file) : List.of(), true);
        } catch (BadInputException unreadable) {
            return new RunsEdits(List.of(), false);
        }
    }

    /** The cells of added columns, by trial and column. */
    Map<String, Map<String, String>> addedCells() {
        Map<String, Map<String, String>> cells = new LinkedHashMap<>();
        rows.forEach(row -> cells.put(row.run().trial(), row.added()));
        return cells;
    }

    /** The trials whose rows have a cell of the user's. */
    Set<String> annotatedTrials() {
        return rows.stream()
                .filter(row -> row.added().values().stream().anyMatch(cell -> !cell.isBlank()))
                .map(row -> row.run().trial())
                .collect(Collectors.toSet());
    }

    /** Added columns apart, nothing is lost if every row still says what its trial's record does. */
    Appraisal appraise(Layout layout) throws IOException {
        Appraisal appraisal =
                Appraisal.NOTHING_TO_LOSE.when(isReadable && addedCells().size() == rows.size());
        for (RunsCsv.Row row : appraisal == Appraisal.PRECIOUS ? List.<RunsCsv.Row>of() : rows) {
            String trial = row.run().trial();
            Optional<Run> saved =
                    Layout.isId(trial) ? ResultsWriter.record(layout, trial).map(TrialRecord::run) : Optional.empty();
            if (saved.isPresent() && !RunsCsv.agree(saved.get(), row.run())) {
                return Appraisal.PRECIOUS;
            }
            if (saved.isEmpty()) {
                appraisal = Appraisal.LOOKS_OURS;
            }
        }
        return appraisal;
    }
}
