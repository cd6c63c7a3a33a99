package org.pvsbench.harness.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pvsbench.harness.report.figure.Axis;
import org.pvsbench.harness.report.table.Table;
import org.pvsbench.harness.report.table.Unit;
import org.pvsbench.harness.score.stats.Estimate;

/** The tables of one level. */
record LevelTables(LevelResults level) {
    private static final List<Double> TARGET_ERRORS = List.of(0.3, 0.1, 0.03, 0.01, 0.001, 0.0);
    private static final Measure UNSAMPLED = Measure.ofRuns(
            Axis.linear("Unsampled", "", Unit.NUMBER), run -> run.requireWork().unsampledCells());

    private record Column(String heading, Function<Setting, String> cell) {}

    /** Every setting tried, finished or not. */
    Table summary() {
        LevelErrors errors = level.errors();
        List<Setting> front = level.front(level.pairCosts(level.time()));
        String meaning = "Unsampled counts cells. A dot marks the Pareto front of time, missed and extra pairs. "
                + LevelResults.sampling(level.settings());
        return bySetting(
                "All settings",
                meaning,
                level.tried(),
                List.of(
                        new Column(
                                "Trials",
                                setting -> setting.isComplete()
                                        ? Integer.toString(setting.trials().size())
                                        : setting.outcome()),
                        withInterval("Time", level.time()),
                        withInterval("Missed", errors.missed()),
                        withInterval("Extra", errors.extra()),
                        withInterval("Unsampled", UNSAMPLED),
                        new Column("Front", setting -> front.contains(setting) ? "•" : "")));
    }

    /** Only where pairs are undecided: else the summary has the true errors, or nothing is known of them. */
    Optional<Table> trueError() {
        LevelErrors errors = level.errors();
        if (errors.basis().undecidedPairs() == 0 || level.settings().isEmpty()) {
            return Optional.empty();
        }
        String meaning =
                "From the proven errors to those that would result if every undecided pair told against the setting; medians over seeds.";
        return Optional.of(bySetting(
                "Bounds on the true error",
                meaning,
                level.settings(),
                List.of(
                        median("Missed, at least", errors.missed()),
                        median("at most", errors.mostMissed()),
                        median("Extra, at least", errors.extra()),
                        median("at most", errors.mostExtra()))));
    }

    /** Not against a lower bound, which cannot show that anyone has reached an error. */
    Optional<Table> timeToError() {
        if (!level.errors().ranking().boundsErrors()) {
            return Optional.empty();
        }
        String meaning =
                "The median time of each method's fastest setting whose missed plus extra pairs are within the share named, however any undecided pairs fall; a dash if none that was tried is.";
        List<String> headings = TARGET_ERRORS.stream()
                .map(target -> target == 0 ? "none wrong" : "≤ " + Unit.SHARE.format(target))
                .toList();
        return byMethod(
                "Time to reach an error",
                meaning,
                level.time(),
                headings,
                method -> TARGET_ERRORS.stream()
                        .map(target -> fastest(method, target))
                        .toList());
    }

    Optional<Table> errorWithin(Budgets budgets) {
        String meaning =
                "Missed / extra pairs. Each method enters with its measured setting that has the fewest wrong pairs within the budget; nothing is interpolated.";
        return byMethod(
                budgets.subject(),
                meaning,
                budgets.cost(),
                budgets.headings(),
                method -> budgets.limits().stream()
                        .map(limit -> level.bestWithin(method, budgets.cost(), limit)
                                .map(best -> level.bothErrors(best, "%s / %s"))
                                .orElse(Phrases.NONE))
                        .toList());
    }

    private Table bySetting(String subject, String meaning, List<Setting> settings, List<Column> values) {
        List<Column> columns = new ArrayList<>(List.of(
                new Column("Method", setting -> setting.method().name()), new Column("Setting", Setting::name)));
        columns.addAll(values);
        Function<Setting, List<String>> row = setting ->
                columns.stream().map(column -> column.cell().apply(setting)).toList();
        List<Table.Group> groups = Methods.groups(settings, Setting::method).stream()
                .map(ofMethod -> new Table.Group(ofMethod.stream().map(row).toList()))
                .toList();
        return new Table(
                level.title(subject),
                caption(meaning),
                columns.stream().map(Column::heading).toList(),
                2,
                groups);
    }

    private static Column withInterval(String heading, Measure measure) {
        return new Column(
                heading,
                setting -> measure.of(setting)
                        .map(value -> interval(measure, value))
                        .orElse(Phrases.NONE));
    }

    private static Column median(String heading, Measure measure) {
        return new Column(
                heading, setting -> measure.isKnown(setting) ? measure.format(measure.median(setting)) : Phrases.NONE);
    }

    /** Such as {@code 5.4 ms [4.9, 6.3]}: an end repeats the unit only where it has another. */
    private static String interval(Measure measure, Estimate value) {
        String median = measure.format(value.median());
        String unit = median.replaceFirst("^[>\\d.,]+", "");
        String ends = Stream.of(value.low(), value.high())
                .map(measure::format)
                .map(end -> end.endsWith(unit) ? end.substring(0, end.length() - unit.length()) : end)
                .collect(Collectors.joining(", ", " [", "]"));
        return value.hasSpread() ? median + ends : median;
    }

    private String fastest(Method method, double target) {
        return level.ranked(method, level.time()).stream()
                .filter(setting -> level.errors().mostWrong().median(setting) <= target)
                .map(level.time()::median)
                .min(Double::compare)
                .map(level.time()::format)
                .orElse(Phrases.NONE);
    }

    private Optional<Table> byMethod(
            String subject,
            String meaning,
            Measure cost,
            List<String> headings,
            Function<Method, List<String>> cellsOf) {
        List<List<String>> rows = level.methodsWith(cost).stream()
                .filter(method -> !level.ranked(method, cost).isEmpty())
                .map(method -> prepend(method.name(), cellsOf.apply(method)))
                .toList();
        return rows.isEmpty()
                ? Optional.empty()
                : Optional.of(new Table(
                        level.title(subject),
                        caption(meaning),
                        prepend("Method", headings),
                        1,
                        List.of(new Table.Group(rows))));
    }

    private String caption(String meaning) {
        return Phrases.sentences(
                meaning,
                "Shares are of " + level.errors().basis().denominator() + ".",
                level.errors().basis().explanation(),
                level.errors().ranking().caveat(),
                level.conditions(),
                level.failures());
    }

    private static List<String> prepend(String first, List<String> rest) {
        return Stream.concat(Stream.of(first), rest.stream()).toList();
    }
}
