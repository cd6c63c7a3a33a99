package org.pvsbench.harness.run.experiment;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.pvsbench.harness.results.Provenance;
import org.pvsbench.harness.results.ResultsWriter;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.StoredLevel;

/** The rows so far, which it keeps in {@code runs.csv} in the order of the plan, whatever order they arrive in. */
final class Ledger {
    /** Writing the whole table may take one part in this many of a sweep's time. The trials' own files never wait. */
    private static final int TIME_PER_WRITING_TIME = 20;

    private final List<PlannedLevel> levels;
    private final Provenance provenance;
    private final ResultsWriter writer;
    private final Map<String, Run> rows = new HashMap<>();
    private final Map<String, StoredLevel.Bracket> brackets = new HashMap<>();
    private long nextWriteNanos = System.nanoTime();

    Ledger(List<PlannedLevel> levels, Provenance provenance, ResultsWriter writer) {
        this.levels = levels;
        this.provenance = provenance;
        this.writer = writer;
    }

    void add(Run run) {
        rows.put(run.trial(), run);
    }

    void add(PlannedLevel level, StoredLevel.Bracket bracket) {
        brackets.put(level.stored().id(), bracket);
    }

    boolean has(PlannedTrial trial) {
        return rows.containsKey(trial.id());
    }

    int rowCount() {
        return rows.size();
    }

    int plannedCount() {
        return levels.stream().mapToInt(level -> level.trials().size()).sum();
    }

    void writeIfDue() throws IOException {
        if (System.nanoTime() - nextWriteNanos >= 0) {
            write();
        }
    }

    void write() throws IOException {
        long start = System.nanoTime();
        writer.writeIndex(
                provenance,
                levels.stream()
                        .map(level ->
                                level.storedWith(brackets.get(level.stored().id())))
                        .toList(),
                levels.stream()
                        .flatMap(level -> level.trials().stream())
                        .map(trial -> rows.get(trial.id()))
                        .filter(Objects::nonNull)
                        .toList());
        nextWriteNanos = start + TIME_PER_WRITING_TIME * (System.nanoTime() - start);
    }
}
