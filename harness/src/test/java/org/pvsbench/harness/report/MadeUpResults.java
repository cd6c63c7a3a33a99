package org.pvsbench.harness.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.harness.results.Machine;
import org.pvsbench.harness.results.Provenance;
import org.pvsbench.harness.results.ResultsWriter;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.Status;
import org.pvsbench.harness.results.StoredLevel;

/** A results folder with numbers chosen by a test. Every level has 100 cells, and its reference 1,000 pairs. */
final class MadeUpResults {
    static final long REFERENCE_PAIRS = 1000;

    private final Map<String, StoredLevel> levels = new LinkedHashMap<>();
    private final List<Trial> trials = new ArrayList<>();
    private String currentLevel = "one";

    /** Of the levels that are added from now on. */
    Guarantee referenceGuarantee = Guarantee.CONSERVATIVE;

    /** One row, whose fields a test may change after adding it. */
    static final class Trial {
        String level;
        String label;
        String parameters;
        Double seconds;
        long missed;
        long extra;
        long seed = 1;
        int repeat = 1;
        int threads = 2;
        int unsampled;
        String cpu = "Alpha";
        String hash;
        Guarantee guarantee = Guarantee.NONE;
        boolean isReference;
        Status status = Status.OK;
        Double reportedSeconds;
        Long samples;
        Map<String, String> notes = Map.of();
        Run.Proven proven;
        Run.Viewers viewers;
        Run.ByObjects byObjects;
        Run.ByArea byArea;
        Run.Pixels pixels;
        Run.Walk walk;

        private Run run(int number) {
            boolean ok = status == Status.OK;
            Run.Work work = new Run.Work(
                    seconds,
                    seconds == null ? null : 2 * seconds,
                    reportedSeconds,
                    samples,
                    unsampled,
                    Map.of(),
                    notes,
                    null);
            Run.Scores scores = new Run.Scores(
                    REFERENCE_PAIRS - missed + extra,
                    missed,
                    extra,
                    REFERENCE_PAIRS,
                    missed / 1e3,
                    extra / 1e3,
                    null,
                    0,
                    null,
                    null,
                    0);
            return new Run(
                    level,
                    label,
                    "made-up",
                    parameters,
                    seed,
                    repeat,
                    threads,
                    status,
                    "",
                    guarantee,
                    100,
                    ok ? work : null,
                    ok ? scores : null,
                    proven,
                    viewers,
                    byObjects,
                    byArea,
                    pixels,
                    walk,
                    isReference,
                    hash,
                    new Machine("host", cpu, "JVM"),
                    "trial-" + number);
        }
    }

    /** Later trials are on this level. */
    MadeUpResults level(String name, int cells, StoredLevel.Bracket bracket) {
        return level(name, "hash of " + name, cells, bracket);
    }

    MadeUpResults level(String name, String hash, int cells, StoredLevel.Bracket bracket) {
        levels.put(
                name,
                new StoredLevel(
                        name,
                        name,
                        hash,
                        "level-" + levels.size(),
                        cells,
                        null,
                        0,
                        0,
                        null,
                        null,
                        "flood",
                        referenceGuarantee,
                        "reference",
                        bracket));
        currentLevel = name;
        return this;
    }

    Trial add(String label, String parameters, Double seconds, long missed, long extra) {
        if (levels.isEmpty()) {
            level(currentLevel, 100, null);
        }
        Trial trial = new Trial();
        trial.level = currentLevel;
        trial.hash = levels.get(currentLevel).hash();
        trial.label = label;
        trial.parameters = parameters;
        trial.seconds = seconds;
        trial.missed = missed;
        trial.extra = extra;
        trials.add(trial);
        return trial;
    }

    Path writeTo(Path folder) throws IOException {

        Provenance provenance = new Provenance(
                "", "", "", "", "", new Machine("host", "Alpha", "JVM"), 2, List.of(1L), "", List.of(), null);
        try (ResultsWriter writer = ResultsWriter.open(folder)) {
            writer.writeIndex(provenance, levels(), runs());
        }
        return folder;
    }

    List<StoredLevel> levels() {
        return List.copyOf(levels.values());
    }

    List<Run> runs() {
        return IntStream.range(0, trials.size())
                .mapToObj(number -> trials.get(number).run(number))
                .toList();
    }

    Study study(Clock clock) {
        return Study.of(levels(), runs(), clock, Selection.ALL);
    }
}
