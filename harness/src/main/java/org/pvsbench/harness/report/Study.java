package org.pvsbench.harness.report;

import java.util.List;
import org.pvsbench.harness.results.ResultsFolder;

/**
 * All levels of a results folder.
 *
 * @param conditions a sentence on where their trials were timed
 */
record Study(List<LevelResults> levels, Measure time, String conditions) {
    static Study of(ResultsFolder folder, Clock clock) {
        Methods methods = new Methods(folder.runs());
        List<LevelResults> levels = folder.levels().stream()
                .map(level -> LevelResults.of(level, folder.runsOf(level), methods, clock))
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
                .filter(level -> !level.errors().proven())
                .map(level -> level.errors().basis())
                .distinct()
                .toList();
        String others = String.join(" ", bases);
        return provenLevels() == 0
                ? others
                : "Errors are proven on " + Phrases.count(provenLevels(), "level") + ". On the rest: " + others;
    }

    private long provenLevels() {
        return levels.stream().filter(level -> level.errors().proven()).count();
    }
}
