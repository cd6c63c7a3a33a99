package org.pvsbench.harness.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pvsbench.harness.report.Request;
import org.pvsbench.harness.report.figure.Typesetting;
import picocli.CommandLine.Option;

/** The figure and the tables that a user may ask for besides the standard ones. */
final class ExhibitOptions {
    @Option(
            names = "--x",
            paramLabel = "MEASURE",
            description =
                    "Also write figures/custom, against this measure, such as time, samples, memory or size (default: time).")
    private @Nullable String x;

    @Option(
            names = "--y",
            split = ",",
            paramLabel = "MEASURE",
            description = "The panels of figures/custom, such as missed, extra or pixel-error.")
    private List<String> y = new ArrayList<>();

    @Option(
            names = "--table",
            split = ",",
            paramLabel = "MEASURE",
            description = "Also write tables/methods: methods by levels, with these measures.")
    private List<String> columns = new ArrayList<>();

    @Option(names = "--no-intervals", description = "Leave the intervals out of tables/methods.")
    private boolean withoutIntervals;

    @Option(
            names = "--difference",
            arity = "2",
            paramLabel = "LABEL LABEL",
            hideParamSyntax = true,
            description =
                    "Also write tables/difference: by how much the first series differs from the second, in the measures of --table or else in errors and time.")
    private List<String> rivals = new ArrayList<>();

    List<Request> requests(SelectionOptions shown, Typesetting typesetting, boolean withRings) {
        List<Request> requests = new ArrayList<>();
        if (x != null || !y.isEmpty()) {
            Request.Content figure = new Request.TradeOffs(x == null ? "time" : x, y, withRings);
            requests.add(new Request("custom", shown.selection(), typesetting, figure));
        }
        if (!columns.isEmpty()) {
            Request.Content table = new Request.ByLevels(columns, !withoutIntervals, Optional.empty());
            requests.add(new Request("methods", shown.selection(), typesetting, table));
        }
        if (!rivals.isEmpty()) {
            requests.add(new Request(
                    "difference",
                    shown.selectionOf(rivals),
                    typesetting,
                    new Request.Between(columns, Optional.empty())));
        }
        return requests;
    }
}
