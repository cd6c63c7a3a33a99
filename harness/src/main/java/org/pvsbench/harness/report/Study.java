package org.pvsbench.harness.report;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.io.BadInputException;

/**
 * All levels of a results folder.
 *
 * @param conditions a sentence on where their trials were timed
 */
record Study(List<LevelResults> levels, Measure time, String conditions) {
    /** Refuses a row of a level that is not listed, which would else be dropped without a word. */
    static Study of(List<StoredLevel> stored, List<Run> runs, Clock clock) {
        Map<String, List<Run>> runsOfLevel = new HashMap<>();
        stored.forEach(level -> runsOfLevel.put(level.name(), new ArrayList<>()));
        for (Run run : runs) {
            List<Run> ofLevel = runsOfLevel.get(run.level());
            if (ofLevel == null) {
                throw new BadInputException(
                        "runs.csv has rows of the level '" + run.level()
                                + "', which results.json does not list; keep each run's rows in its own folder, and give report all the folders");
            }
            ofLevel.add(run);
        }
        Methods methods = new Methods(runs);
        List<LevelResults> levels = stored.stream()
                .map(level ->
                        LevelResults.of(level, Objects.requireNonNull(runsOfLevel.get(level.name())), methods, clock))
                .filter(level -> !level.tried().isEmpty())
                .toList();
        List<Setting> all =
                levels.stream().flatMap(level -> level.tried().stream()).toList();
        return new Study(levels, Measure.time(clock), methods.conditions(all, clock));
    }

    List<Method> methodsWith(Measure measure) {
        return levels.stream()
                .flatMap(level -> level.methodsWith(measure).stream())
                .distinct()
                .toList();
    }

    /** What the shares of all levels are shares of. */
    String denominator() {
        if (provenLevels() == levels.size()) {
            return "the pairs proven visible";
        }
        return provenLevels() == 0 ? "the reference's pairs" : "the visible or the reference's pairs";
    }

    /** A sentence on what the errors rest on. */
    String basis() {
        if (provenLevels() == levels.size()) {
            return "Errors are proven; undecided pairs count as neither missed nor extra.";
        }
        List<String> bases = levels.stream()
                .filter(level -> !level.errors().basis().isProven())
                .map(level -> level.errors().basis().explanation())
                .distinct()
                .toList();
        String others = String.join(" ", bases);
        return provenLevels() == 0
                ? others
                : "Errors are proven on " + Phrases.count(provenLevels(), "level") + ". On the rest: " + others;
    }

    /** Sentences on who is left out of rankings. */
    String caveats() {
        return Phrases.sentences(levels.stream()
                .map(level -> level.errors().ranking().caveat())
                .distinct()
                .toArray(String[]::new));
    }

    private long provenLevels() {
        return levels.stream()
                .filter(level -> level.errors().basis().isProven())
                .count();
    }
}
