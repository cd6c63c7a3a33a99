package org.pvsbench.harness.report;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.pvsbench.harness.report.figure.Style;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.Spelling;

/** Sorts the trials that a user has selected into methods and settings, and gives each method its name and style. */
final class Methods {
    private final Selection selection;
    private final Curves curves;
    private final Conditions conditionsOfAll;
    private final Conditions conditionsOfShown;
    private final List<Series> shown = new ArrayList<>();

    /** @param varying the parameters that tell its settings apart */
    private record Series(Method method, List<String> varying, List<Run> runs) {}

    Methods(List<Run> runs, List<StoredLevel> levels, Selection selection) {
        this.selection = selection;
        curves = new Curves(runs);
        conditionsOfAll = new Conditions(runs);
        List<List<Run>> all = Groups.of(runs, run -> aliasesOf(run).get(0));
        requireKnown(all, levels);
        List<List<Run>> selected = selection.series().isEmpty() ? all : called(selection.series(), all);
        conditionsOfShown =
                new Conditions(selected.stream().flatMap(List::stream).toList());
        List<String> foremost = selection.looks().foremost();
        Palette palette = new Palette();
        palette.add(wishesOf(foremost.isEmpty() ? selected : called(foremost, all)));
        palette.add(wishesOf(all));
        for (List<Run> ofSeries : selected) {
            Method method = method(ofSeries.get(0), palette);
            method.setting().ifPresent(wanted -> requireSetting(method, wanted, ofSeries));
            shown.add(new Series(method, Parameters.varying(ofSeries), ofSeries));
        }
    }

    Conditions conditions() {
        return conditionsOfShown;
    }

    List<Setting> settingsOn(ScoredLevel level) {
        List<Setting> settings = new ArrayList<>();
        for (Series series : shown) {
            List<Run> onLevel = series.runs().stream()
                    .filter(run -> run.level().equals(level.stored().name()))
                    .toList();
            for (List<Run> trials : Groups.of(onLevel, Run::spec)) {
                settings.add(new Setting(
                        series.method(), Parameters.describe(trials.get(0), series.varying()), level, trials));
            }
        }
        return settings;
    }

    /** The name of a trial's series, of its curve and of its label. The longest comes first. */
    private List<String> aliasesOf(Run run) {
        String curve = run.label() + curves.suffixOf(run);
        return List.of(
                curve + conditionsOfAll.threadsSuffix(run) + conditionsOfAll.machineSuffix(run), curve, run.label());
    }

    private List<List<Run>> called(List<String> words, List<List<Run>> all) {
        return words.stream()
                .flatMap(word ->
                        all.stream().filter(runs -> aliasesOf(runs.get(0)).contains(word)))
                .distinct()
                .toList();
    }

    private Method method(Run run, Palette palette) {
        List<String> aliases = aliasesOf(run);
        Map<String, String> names = selection.looks().names();
        String curve =
                names.getOrDefault(aliases.get(1), names.getOrDefault(run.label(), run.label()) + curves.suffixOf(run));
        String machine = conditionsOfShown.machineSuffix(run);
        String name = curve + conditionsOfShown.threadsSuffix(run) + machine;
        if (!aliases.get(0).equals(aliases.get(1))) {
            name = names.getOrDefault(aliases.get(0), name);
        }
        requireUnused(name);
        Style style = palette.of(aliases.get(0));
        return new Method(
                name,
                curve + machine,
                aliases,
                shown.size(),
                conditionsOfShown.machineOf(run),
                selection.highlight().filter(aliases::contains).isPresent() ? style.asHighlighted() : style,
                lookUp(selection.looks().settings(), run));
    }

    private List<Palette.Wish> wishesOf(List<List<Run>> series) {
        return series.stream()
                .map(runs -> runs.get(0))
                .map(run -> new Palette.Wish(
                        aliasesOf(run).get(0),
                        run.generator(),
                        lookUp(selection.looks().colours(), run)))
                .toList();
    }

    private <T> Optional<T> lookUp(Map<String, T> byAlias, Run run) {
        return aliasesOf(run).stream()
                .flatMap(alias -> Stream.ofNullable(byAlias.get(alias)))
                .findFirst();
    }

    private static void requireSetting(Method method, String wanted, List<Run> runs) {
        if (runs.stream().noneMatch(run -> Parameters.match(run, wanted))) {
            List<String> known = runs.stream().map(Run::parameters).distinct().toList();
            throw new BadInputException(
                    method.name() + " has no setting '" + wanted + "'; it has " + String.join("; ", known));
        }
    }

    private void requireUnused(String name) {
        if (shown.stream().anyMatch(series -> series.method().name().equals(name))) {
            throw new BadInputException("two series would both be named '" + name + "'");
        }
    }

    private void requireKnown(List<List<Run>> all, List<StoredLevel> levels) {
        Set<String> known = new LinkedHashSet<>();
        all.forEach(runs -> known.addAll(aliasesOf(runs.get(0))));
        Looks looks = selection.looks();
        Stream<String> renamedSeries = looks.names().keySet().stream()
                .filter(word -> levels.stream().noneMatch(level -> level.name().equals(word)));
        Stream.of(
                        selection.series().stream(),
                        selection.highlight().stream(),
                        looks.colours().keySet().stream(),
                        looks.settings().keySet().stream(),
                        renamedSeries)
                .flatMap(words -> words)
                .filter(word -> !known.contains(word))
                .findFirst()
                .ifPresent(word -> {
                    throw new BadInputException(Spelling.unknown("series", word, known));
                });
    }
}
