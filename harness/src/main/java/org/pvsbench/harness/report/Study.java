package org.pvsbench.harness.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.harness.score.Shares;
import org.pvsbench.harness.score.stats.Estimate;
import org.pvsbench.io.BadInputException;

/**
 * The settings that a figure or table is about, on one level or on several.
 *
 * @param tried level by level, with those of which no trial finished
 */
record Study(List<ScoredLevel> levels, List<Setting> tried, Clock clock, Conditions timing) {

    static Study of(List<StoredLevel> stored, List<Run> runs, Clock clock, Selection selection) {
        requireListed(stored, runs);
        Map<String, List<Run>> runsOfLevel = runs.stream().collect(Collectors.groupingBy(Run::level));
        List<StoredLevel> chosen = selection.levelsAmong(stored);
        Methods methods = new Methods(runs, stored, selection);
        List<ScoredLevel> levels = new ArrayList<>();
        List<Setting> tried = new ArrayList<>();
        for (StoredLevel each : chosen) {
            String name = selection.looks().names().getOrDefault(each.name(), each.name());
            ScoredLevel level = ScoredLevel.of(each, name, runsOfLevel.getOrDefault(each.name(), List.of()));
            if (tried.addAll(methods.settingsOn(level))) {
                levels.add(level);
            }
        }
        return new Study(levels, tried, clock, methods.conditions());
    }

    /** A row of a level that is not listed would else be dropped without a word. */
    static void requireListed(List<StoredLevel> stored, List<Run> runs) {
        Set<String> listed = stored.stream().map(StoredLevel::name).collect(Collectors.toSet());
        for (Run run : runs) {
            if (!listed.contains(run.level())) {
                throw new BadInputException(
                        "runs.csv has rows of the level '" + run.level()
                                + "', which results.json does not list; keep each run's rows in its own folder, and give report all the folders");
            }
        }
    }

    Study on(ScoredLevel level) {
        return new Study(List.of(level), tried, clock, timing)
                .keeping(setting -> setting.level().equals(level));
    }

    Study keeping(Predicate<Setting> test) {
        return new Study(levels, tried.stream().filter(test).toList(), clock, timing);
    }

    /** Those with a result. */
    List<Setting> settings() {
        return tried.stream().filter(setting -> !setting.finished().isEmpty()).toList();
    }

    /** Each setting, over the levels on which all its trials finished. In the order of the series. */
    List<Track> tracks() {
        return Track.of(tried.stream()
                .filter(Setting::isComplete)
                .sorted(Comparator.comparingInt(setting -> setting.method().place()))
                .toList());
    }

    boolean has(Measure measure) {
        return tried.stream().anyMatch(measure::isKnown);
    }

    Measure time() {
        return Measures.time(clock);
    }

    String title(String subject) {
        return levels.size() == 1
                ? subject + " on " + levels.get(0).name() + " ("
                        + Phrases.count(levels.get(0).stored().cells(), "cell") + ")"
                : subject + " over " + Phrases.count(levels.size(), "level");
    }

    boolean isProven() {
        return provenLevels() == levels.size();
    }

    /** What the shares of all levels are shares of. */
    String denominator() {
        if (levels.size() == 1) {
            return levels.get(0).basis().denominator();
        }
        if (isProven()) {
            return "the pairs proven visible";
        }
        return provenLevels() == 0 ? "the reference's pairs" : "the visible or the reference's pairs";
    }

    /** Sentences on what the errors rest on. */
    String basis() {
        return Phrases.sentences(onEachLevel(level -> level.basis().meaningOfPair()), groundOfErrors());
    }

    private String groundOfErrors() {
        if (levels.size() == 1) {
            return levels.get(0).basis().explanation();
        }
        double mostUndecided = levels.stream()
                .mapToDouble(level -> level.basis().shareOf(level.basis().undecidedPairs()))
                .max()
                .orElse(0);
        String undecided = mostUndecided == 0
                ? ""
                : "Undecided pairs could raise a level's by up to " + Shares.percent(mostUndecided)
                        + " of its pairs proven visible.";
        if (isProven()) {
            return mostUndecided == 0 ? "Errors are proven, and exact." : "Errors are proven. " + undecided;
        }
        String others = onEachLevel(
                level -> level.basis().isProven() ? "" : level.basis().explanation());
        return provenLevels() == 0
                ? others
                : Phrases.sentences(
                        "Errors are proven on " + Phrases.count(provenLevels(), "level") + ".",
                        undecided,
                        "On the rest:",
                        others);
    }

    /** Sentences on who is left out of rankings. */
    String caveats() {
        return onEachLevel(level -> level.ranking().caveat());
    }

    /** A sentence on where the trials were timed. */
    String conditions() {
        return timing.sentence(
                tried.stream().flatMap(setting -> setting.trials().stream()).toList(), clock);
    }

    /** A sentence on how many trials stand behind each value, and on what its interval is. */
    String sampling() {
        return tried.stream().anyMatch(setting -> setting.finished().size() > 1)
                ? "Medians over seeds and repeats, with 95% confidence intervals; the whole range where there are fewer than "
                        + Estimate.FEWEST_FOR_CONFIDENCE + " values."
                : "One trial per setting.";
    }

    /** A sentence on the trials that should have given a result and did not. */
    String failures() {
        return Phrases.listing(
                "Unfinished trials give no value, and bar their setting from fronts and rankings",
                tried.stream()
                        .filter(setting -> setting.trials().stream()
                                .anyMatch(run -> run.status().isFailure()))
                        .map(setting -> setting.fullName()
                                + (levels.size() == 1
                                        ? ""
                                        : " on " + setting.level().name()) + " (" + setting.outcome() + ")")
                        .toList());
    }

    private String onEachLevel(Function<ScoredLevel, String> sentence) {
        return Phrases.sentences(levels.stream().map(sentence).distinct().toArray(String[]::new));
    }

    private long provenLevels() {
        return levels.stream().filter(level -> level.basis().isProven()).count();
    }
}
