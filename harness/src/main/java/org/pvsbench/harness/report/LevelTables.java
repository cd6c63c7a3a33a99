package org.pvsbench.harness.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.pvsbench.harness.figure.Axis;
import org.pvsbench.harness.stats.Estimate;
import org.pvsbench.harness.table.Table;
import org.pvsbench.harness.table.Unit;

/** The tables of one level. */
record LevelTables(LevelResults level) {
    private static final List<Double> TARGET_ERRORS = List.of(0.3, 0.1, 0.03, 0.01, 0.001, 0.0);
    private static final Measure UNSAMPLED = Measure.ofRuns(
            Axis.linear("Unsampled", "", Unit.NUMBER), run -> run.requireWork().unsampledCells());

    private record Column(String heading, Function<Setting, String> cell) {}

    /** Every setting tried, finished or not. */
    Table summary() {
        List<Column> columns = summaryColumns();
        List<Table.Group> groups = Methods.groups(level.tried(), Setting::method).stream()
                .map(ofMethod -> new Table.Group(ofMethod.stream()
                        .map(setting -> columns.stream()
                                .map(column -> column.cell().apply(setting))
                                .toList())
                        .toList()))
                .toList();
        String caption = caption("Unsampled counts cells. A dot marks the " + Panels.FRONT + ". "
                + LevelResults.sampling(level.settings()));
        return new Table(
                level.title("All settings"),
                caption,
                columns.stream().map(Column::heading).toList(),
                2,
                groups);
    }

    Optional<Table> timeToError() {
        String meaning =
                "The median time of each method's fastest setting whose missed plus extra pairs are within the share named; a dash if none that was tried is.";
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
        String meaning = "Missed / extra pairs. " + budgets.rule();
        return byMethod(
                budgets.subject(),
                meaning,
                budgets.cost(),
                budgets.headings(),
                method -> budgets.limits().stream()
                        .map(limit -> level.bestWithin(method, budgets.cost(), limit)
                                .map(this::bothErrors)
                                .orElse(Words.NONE))
                        .toList());
    }

    private List<Column> summaryColumns() {
        Errors errors = level.errors();
        List<Setting> front = level.front();
        List<Column> columns = new ArrayList<>(List.of(
                new Column("Method", setting -> setting.method().name()),
                new Column("Setting", Setting::name),
                new Column(
                        "Trials",
                        setting -> setting.isComplete()
                                ? Integer.toString(setting.trials().size())
                                : LevelResults.outcome(setting)),
                withInterval("Time", level.time()),
                withInterval("Missed", errors.missed()),
                withInterval("Extra", errors.extra())));
        if (errors.undecidedPairs() > 0) {
            columns.add(columns.size() - 1, median("at most", errors.mostMissed()));
            columns.add(median("at most", errors.mostExtra()));
        }
        columns.add(median("Unsampled", UNSAMPLED));
        columns.add(new Column("Front", setting -> front.contains(setting) ? "•" : ""));
        return columns;
    }

    private static Column withInterval(String heading, Measure measure) {
        return new Column(
                heading,
                setting -> measure.of(setting)
                        .map(value -> interval(measure, value))
                        .orElse(Words.NONE));
    }

    private static Column median(String heading, Measure measure) {
        return new Column(
                heading, setting -> measure.isKnown(setting) ? measure.format(measure.median(setting)) : Words.NONE);
    }

    private static String interval(Measure measure, Estimate value) {
        return measure.format(value.median())
                + (value.hasSpread()
                        ? " [" + measure.format(value.low()) + ", " + measure.format(value.high()) + "]"
                        : "");
    }

    private String fastest(Method method, double target) {
        return level.complete(method, level.time()).stream()
                .filter(setting -> level.errors().wrong().median(setting) <= target)
                .map(level.time()::median)
                .min(Double::compare)
                .map(level.time()::format)
                .orElse(Words.NONE);
    }

    private String bothErrors(Setting setting) {
        return Unit.SHARE.format(level.errors().missed().median(setting)) + " / "
                + Unit.SHARE.format(level.errors().extra().median(setting));
    }

    private Optional<Table> byMethod(
            String subject,
            String meaning,
            Measure cost,
            List<String> headings,
            Function<Method, List<String>> cellsOf) {
        List<List<String>> rows = level.methodsWith(cost).stream()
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
        return Words.sentences(
                meaning,
                "Shares are of " + level.errors().denominator() + ".",
                level.errors().basis(),
                level.conditions(),
                level.failures());
    }

    private static List<String> prepend(String first, List<String> rest) {
        return Stream.concat(Stream.of(first), rest.stream()).toList();
    }
}
