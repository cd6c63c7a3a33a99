package org.pvsbench.harness.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.pvsbench.harness.report.table.Table;
import org.pvsbench.harness.score.stats.Estimate;

/**
 * Methods by levels, each method at one setting. One measure has the levels across; several have a group of rows for
 * each level.
 */
record MethodsTable(Study study, Representatives chosen, List<Measure> measures, boolean withIntervals) {

    /** One measure on one level: the values among which a best is marked. */
    private record Contest(ScoredLevel level, Measure measure) {}

    Table table() {
        List<String> headings = new ArrayList<>(List.of("Method"));
        List<Table.Group> groups = new ArrayList<>();
        if (measures.size() == 1) {
            study.levels().forEach(level -> headings.add(level.name()));
            groups.add(group(
                    List.of(),
                    study.levels().stream()
                            .map(level -> new Contest(level, measures.get(0)))
                            .toList()));
        } else {
            boolean namesLevels = study.levels().size() > 1;
            headings.addAll(0, namesLevels ? List.of("Level") : List.of());
            measures.forEach(measure -> headings.add(headingOf(measure)));
            for (ScoredLevel level : study.levels()) {
                groups.add(group(
                        namesLevels ? List.of(level.name()) : List.of(),
                        measures.stream()
                                .map(measure -> new Contest(level, measure))
                                .toList()));
            }
        }
        String subject =
                measures.size() == 1 ? measures.get(0).axisOnEachLevel(study).title() : "The methods";
        return new Table(study.title(subject), caption(), headings, groups.size() > 1 ? 2 : 1, groups);
    }

    /** Where pairs are undecided a proven error is only the least that it can be, and the heading says so. */
    private String headingOf(Measure measure) {
        boolean isLeast = measure.kind() == Measure.Kind.ERROR
                && study.levels().stream().anyMatch(level -> level.basis().undecidedPairs() > 0);
        return measure.heading() + (isLeast ? " ≥" : "");
    }

    private Table.Group group(List<String> opening, List<Contest> contests) {
        List<List<String>> rows = new ArrayList<>();
        List<Table.Place> best = new ArrayList<>();
        for (Track track : chosen.tracks()) {
            List<String> row = new ArrayList<>(opening);
            row.add(track.method().name());
            for (Contest contest : contests) {
                Optional<Setting> setting = track.on(contest.level()).filter(contest.measure()::isKnown);
                if (setting.filter(own -> isBest(own, contest)).isPresent()) {
                    best.add(new Table.Place(rows.size(), row.size()));
                }
                row.add(setting.flatMap(contest.measure()::of)
                        .map(value -> text(value, contest.measure()))
                        .orElse(Phrases.NONE));
            }
            rows.add(row);
        }
        return new Table.Group(rows, best);
    }

    private String text(Estimate value, Measure measure) {
        return withIntervals ? measure.axis().unit().withInterval(value) : measure.format(value.median());
    }

    /** The least value is marked, with any that the seeds cannot tell from it, unless that would mark them all. */
    private boolean isBest(Setting setting, Contest contest) {
        Measure measure = contest.measure();
        if (!mayCompete(setting, measure)) {
            return false;
        }
        List<Estimate> rivals = chosen.tracks().stream()
                .filter(track -> !measure.kind().dependsOnMachine()
                        || track.method().machine() == setting.method().machine())
                .flatMap(track -> track.on(contest.level()).stream())
                .filter(rival -> mayCompete(rival, measure))
                .flatMap(rival -> measure.of(rival).stream())
                .toList();
        double bar = Collections.min(rivals, Comparator.comparingDouble(Estimate::median))
                .high();
        return measure.of(setting).orElseThrow().low() <= bar && rivals.stream().anyMatch(rival -> rival.low() > bar);
    }

    private static boolean mayCompete(Setting setting, Measure measure) {
        return measure.kind() != Measure.Kind.ERROR
                || (setting.isRanked() && setting.level().ranking().boundsErrors());
    }

    private String caption() {
        String meanings = measures.stream()
                .filter(measure -> !measure.axis().detail().isEmpty())
                .map(measure -> measure.heading() + ": "
                        + measure.axisOnEachLevel(study).detail() + ".")
                .collect(Collectors.joining(" "));
        return Phrases.sentences(
                meanings,
                chosen.meaning(),
                withIntervals ? study.sampling() : "Medians over seeds and repeats.",
                "Bold marks the least value, and any whose interval overlaps its interval.",
                study.basis(),
                study.caveats(),
                study.conditions(),
                study.failures());
    }
}
