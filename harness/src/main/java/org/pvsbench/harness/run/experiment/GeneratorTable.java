package org.pvsbench.harness.run.experiment;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pvsbench.generator.Generator;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Spec;
import org.pvsbench.harness.run.experiment.Experiment.Entry;
import org.pvsbench.harness.run.plugin.Catalog;
import org.pvsbench.harness.run.plugin.OutOfProcess;
import org.pvsbench.harness.run.plugin.QuotedWords;
import org.pvsbench.harness.run.trial.MethodSpec;
import org.pvsbench.harness.run.trial.TrialMethod;
import org.pvsbench.harness.toml.TomlTable;

/** One {@code [[generator]]} of an experiment file: every combination of the values that it lists. */
final class GeneratorTable {
    private static final Parameter<String> NAME = Parameter.text("name", "", "the generator");
    private static final Parameter<String> LABEL = Parameter.text("label", "", "names the series");

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{([\\w-]+)}");

    private final TomlTable table;
    private final Catalog catalog;
    private final String name;
    private final Map<String, List<String>> grid = new LinkedHashMap<>();

    GeneratorTable(TomlTable table, Catalog catalog) {
        this.table = table;
        this.catalog = catalog;
        this.name = table.one(NAME);
        if (name.isEmpty()) {
            // Without a name, a key is surely a slip only if no generator has it.
            Stream<Parameter<?>> ofAny = catalog.generators().stream().flatMap(any -> Spec.parametersOf(any).stream());
            table.allowOnly(
                    "key",
                    Stream.concat(Stream.of(NAME, LABEL), ofAny)
                            .map(Parameter::name)
                            .distinct()
                            .toList());
            throw table.fault(NAME.name(), "this [[generator]] has no 'name'");
        }
        Generator generator = table.at(NAME.name(), () -> catalog.named(name));
        for (String key : table.keys()) {
            boolean isWords = generator instanceof OutOfProcess foreign && foreign.takesWords(key) && table.isList(key);
            grid.put(key, isWords ? List.of(QuotedWords.join(table.texts(key))) : table.texts(key));
        }
        grid.keySet().removeAll(Set.of(NAME.name(), LABEL.name()));
    }

    /** As a double, since it may be far too many. */
    double size() {
        return grid.values().stream().mapToDouble(List::size).reduce(1, (a, b) -> a * b);
    }

    List<Entry> entries() {
        grid.forEach(this::checkList);
        List<Map<String, String>> combinations = combinations();
        checkValues(table.at(NAME.name(), () -> catalog.find(name, combinations.get(0))));
        String label = table.one(LABEL);
        return combinations.stream()
                .map(given -> table.at(NAME.name(), () -> TrialMethod.of(new MethodSpec(name, given), catalog)))
                .map(method -> new Entry(label.isBlank() ? method.defaultLabel() : filled(label, method), method, true))
                .toList();
    }

    /** Braces round anything but a parameter's name are the user's text, and stay. */
    private static String filled(String label, TrialMethod method) {
        Map<String, String> values = new HashMap<>(Map.of(Spec.SYMMETRIC.name(), "false"));
        values.putAll(method.settings());
        return PLACEHOLDER
                .matcher(label)
                .replaceAll(match -> Matcher.quoteReplacement(values.getOrDefault(match.group(1), match.group())));
    }

    private void checkList(String key, List<String> values) {
        if (ExperimentFile.KEYS.contains(key)
                && catalog.named(name).parameters().stream()
                        .noneMatch(own -> own.name().equals(key))) {
            throw table.fault(
                    key,
                    "'" + key + "' is a key of the whole experiment, and must come before the first [[generator]]");
        }
        if (values.isEmpty()) {
            throw table.fault(key, key + " lists no value");
        }
        if (new HashSet<>(values).size() < values.size()) {
            throw table.fault(key, key + " lists a value twice");
        }
    }

    private void checkValues(Generator generator) {
        List<Parameter<?>> parameters = Spec.parametersOf(generator);
        parameters.addAll(List.of(NAME, LABEL));
        table.allowOnly("key", parameters.stream().map(Parameter::name).toList());
        parameters.forEach(table::each);
    }

    /** The key written last varies fastest. */
    private List<Map<String, String>> combinations() {
        List<Map<String, String>> combinations = List.of(Map.of());
        for (Map.Entry<String, List<String>> axis : grid.entrySet()) {
            List<Map<String, String>> longer = new ArrayList<>();
            for (Map<String, String> start : combinations) {
                for (String value : axis.getValue()) {
                    Map<String, String> combination = new LinkedHashMap<>(start);
                    combination.put(axis.getKey(), value);
                    longer.add(combination);
                }
            }
            combinations = longer;
        }
        return combinations;
    }
}
