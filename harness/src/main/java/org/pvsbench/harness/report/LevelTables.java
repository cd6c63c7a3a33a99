package org.pvsbench.harness.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.pvsbench.harness.report.figure.Axis;
import org.pvsbench.harness.report.table.Table;
import org.pvsbench.harness.report.table.Unit;
import org.pvsbench.harness.score.Shares;

/** The standard tables of one level. */
record LevelTables(Study study) {

    private static final List<Double> TARGET_ERRORS = List.of(0.3, 0.1, 0.03, 0.01, 0.001, 0.0);
    private static final Measure UNSAMPLED_CELLS = new Measure(
            "Unsampled",
            Measure.Kind.EFFECT,
            Axis.linear("Unsampled cells", "", Unit.NUMBER),
            (run, level) -> run.requireWork().unsampledCells());

    private record Column(String heading, Function<Setting, String> cell) {}

    /** Every setting tried, finished or not. */
    Table summary() {
        List<Setting> front = new Front(study.time(), List.of())
                .ofAll(study.tracks()).stream().map(Track::first).toList();
        String meaning = "Unsampled counts cells. A dot marks the Pareto front of time, missed and extra pairs. "
                + study.sampling();
        return bySetting(
                "All settings",
                meaning,
                study.tried(),
                List.of(
                        new Column(
                                "Trials",
                                setting -> setting.isComplete()
                                        ? Integer.toString(setting.trials().size())
                                        : setting.outcome()),
                        withInterval(study.time()),
                        withInterval(Measures.MISSED),
                        withInterval(Measures.EXTRA),
                        withInterval(UNSAMPLED_CELLS),
                        new Column("Front", setting -> front.contains(setting) ? "•" : "")));
    }

    /** Only where pairs are undecided: else the summary has the true errors, or nothing is known of them. */
    Optional<Table> trueError() {
        if (level().basis().undecidedPairs() == 0 || study.settings().isEmpty()) {
            return Optional.empty();
        }
        String meaning =
                "From the proven errors to those that would result if every undecided pair told against the setting; medians over seeds. The most missed is a share of all that would then be visible.";
        return Optional.of(bySetting(
                "Bounds on the true error",
                meaning,
                study.settings(),
                List.of(
                        median("Missed, at least", Measures.MISSED),
                        median("at most", Measures.MOST_MISSED),
                        median("Extra, at least", Measures.EXTRA),
                        median("at most", Measures.MOST_EXTRA))));
    }

    /** Not against a lower bound, which cannot show that anyone has reached an error. */
    Optional<Table> timeToError() {
        String meaning =
                "The median time of each method's fastest setting whose missed plus extra pairs are within the share named, however any undecided pairs fall; a dash if none that was tried is.";
        List<String> headings = TARGET_ERRORS.stream()
                .map(target -> target == 0 ? "none wrong" : "≤ " + Shares.percent(target))
                .toList();
        return byMethod(
                        "Time to reach an error",
                        meaning,
                        study.time(),
                        headings,
                        settings -> TARGET_ERRORS.stream().map(target -> fastest(settings, target)))
                .filter(table -> level().ranking().boundsErrors());
    }

    Optional<Table> errorWithin(Budgets budgets) {
        String meaning =
                "Missed / extra pairs. Each method enters with its measured setting that has the fewest wrong pairs within the budget; nothing is interpolated.";
        return byMethod(
                budgets.subject(),
                meaning,
                budgets.cost(),
                budgets.each().stream().map(EqualEffort::heading).toList(),
                settings -> budgets.each().stream().map(budget -> best(settings, budget)));
    }

    private ScoredLevel level() {
        return study.levels().get(0);
    }

    private Table bySetting(String subject, String meaning, List<Setting> settings, List<Column> values) {
        List<Column> columns = new ArrayList<>(List.of(
                new Column("Method", setting -> setting.method().name()), new Column("Setting", Setting::name)));
        columns.addAll(values);
        Function<Setting, List<String>> row = setting ->
                columns.stream().map(column -> column.cell().apply(setting)).toList();
        List<Table.Group> groups = Groups.of(settings, Setting::method).stream()
                .map(ofMethod -> new Table.Group(ofMethod.stream().map(row).toList()))
                .toList();
        return new Table(
                study.title(subject),
                caption(meaning),
                columns.stream().map(Column::heading).toList(),
                2,
                groups);
    }

    private static Column withInterval(Measure measure) {
        return new Column(
                measure.heading(),
                setting -> measure.of(setting)
                        .map(measure.axis().unit()::withInterval)
                        .orElse(Phrases.NONE));
    }

    private static Column median(String heading, Measure measure) {
        return new Column(heading, setting -> measure.format(measure.median(setting)));
    }

    private String fastest(List<Setting> settings, double target) {
        return settings.stream()
                .filter(setting -> Measures.MOST_WRONG.median(setting) <= target)
                .map(study.time()::median)
                .min(Double::compare)
                .map(study.time()::format)
                .orElse(Phrases.NONE);
    }

    private static String best(List<Setting> settings, EqualEffort budget) {
        return settings.stream()
                .filter(budget::admits)
                .min(Comparator.<Setting>comparingDouble(Measures.WRONG::median)
                        .thenComparingDouble(budget.cost()::median))
                .map(setting -> Measures.bothErrors(setting, "%s / %s"))
                .orElse(Phrases.NONE);
    }

    /** A row for each method, from those of its settings that have the cost and may be ranked. */
    private Optional<Table> byMethod(
            String subject,
            String meaning,
            Measure cost,
            List<String> headings,
            Function<List<Setting>, Stream<String>> cellsOf) {
        List<Setting> ranked = study.keeping(setting -> setting.isRanked() && cost.isKnown(setting))
                .tried();
        List<List<String>> rows = Groups.of(ranked, Setting::method).stream()
                .map(settings -> Stream.concat(
                                Stream.of(settings.get(0).method().name()), cellsOf.apply(settings))
                        .toList())
                .toList();
        List<String> allHeadings =
                Stream.concat(Stream.of("Method"), headings.stream()).toList();
        return rows.isEmpty()
                ? Optional.empty()
                : Optional.of(new Table(
                        study.title(subject), caption(meaning), allHeadings, 1, List.of(new Table.Group(rows))));
    }

    private String caption(String meaning) {
        return Phrases.sentences(
                meaning,
                "Shares are of " + study.denominator() + ".",
                study.basis(),
                study.caveats(),
                study.conditions(),
                study.failures());
    }
}
