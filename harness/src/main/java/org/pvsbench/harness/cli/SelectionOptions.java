package org.pvsbench.harness.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.pvsbench.harness.report.Looks;
import org.pvsbench.harness.report.Selection;
import picocli.CommandLine.Option;

/** Which series and levels a report shows, and how. A label may hold commas and equals signs, so none parts a value. */
final class SelectionOptions {
    @Option(
            names = "--series",
            paramLabel = "LABEL",
            description = "Show only this series. Give it again for more, in the order wanted.")
    private List<String> series = new ArrayList<>();

    @Option(names = "--level", paramLabel = "NAME", description = "Show only this level. Give it again for more.")
    private List<String> levels = new ArrayList<>();

    @Option(names = "--highlight", paramLabel = "LABEL", description = "Draw this series heavier, and over the others.")
    private @Nullable String highlight;

    @Option(
            names = "--rename",
            arity = "2",
            paramLabel = "LABEL NAME",
            hideParamSyntax = true,
            description = "Show a series or level under another name.")
    private List<String> names = new ArrayList<>();

    @Option(
            names = "--colour",
            arity = "2",
            paramLabel = "LABEL RRGGBB",
            hideParamSyntax = true,
            description = "Give a series a colour.")
    private List<String> colours = new ArrayList<>();

    @Option(
            names = "--setting",
            arity = "2",
            paramLabel = "LABEL KEY=VALUE",
            hideParamSyntax = true,
            description = "The setting of a series wherever only one is shown (default: its dearest).")
    private List<String> settings = new ArrayList<>();

    Selection selection() {
        return selectionOf(series);
    }

    /** Of other series than those of {@code --series}, with the same looks. */
    Selection selectionOf(List<String> chosen) {
        Looks looks = new Looks(
                byLabel(names, name -> name),
                byLabel(colours, Looks::colourOf),
                byLabel(settings, text -> text),
                series);
        return new Selection(chosen, levels, Optional.ofNullable(highlight), looks);
    }

    private static <T> Map<String, T> byLabel(List<String> pairs, Function<String, T> parse) {
        Map<String, T> values = new LinkedHashMap<>();
        for (int i = 0; i < pairs.size(); i += 2) {
            values.put(pairs.get(i), parse.apply(pairs.get(i + 1)));
        }
        return values;
    }
}
