package org.pvsbench.harness.run.experiment;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.pvsbench.generator.Parameter;
import org.pvsbench.harness.run.experiment.Experiment.Certification;
import org.pvsbench.harness.run.plugin.Catalog;
import org.pvsbench.harness.run.plugin.Workspace;
import org.pvsbench.harness.run.trial.LevelSource;
import org.pvsbench.harness.run.trial.MethodSpec;
import org.pvsbench.harness.run.trial.Trial;
import org.pvsbench.harness.run.trial.TrialLimits;
import org.pvsbench.harness.run.trial.TrialMethod;
import org.pvsbench.harness.toml.TomlFile;
import org.pvsbench.harness.toml.TomlTable;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.ReadOptions;

/** Reads and checks an experiment's TOML file. */
public final class ExperimentFile {
    private static final int MOST_TRIALS = 1_000_000;
    private static final double LONGEST_SECONDS = 1e8;

    private static final String LEVELS = "levels";
    private static final String OPTIONAL_LEVELS = "optional_levels";
    private static final String PLUGINS = "plugins";
    private static final String GENERATOR = "generator";
    private static final Parameter<Long> SEEDS = wholeNumber("seeds", 1, Long.MIN_VALUE, "of all random choices");
    private static final Parameter<Integer> REPEATS = Parameter.integer("repeats", 1, 1, 10_000, "of each trial");
    private static final Parameter<Integer> THREADS =
            Parameter.integer("threads", Trial.Conditions.ALL_PROCESSORS, 1, 4096, "for each trial");
    private static final Parameter<Double> TIMEOUT =
            Parameter.real("timeout_seconds", 3600, 0.001, LONGEST_SECONDS, "for each trial");
    private static final Parameter<Double> REFERENCE_TIMEOUT = Parameter.real(
            "reference_timeout_seconds", TrialLimits.widest().seconds(), 0.001, LONGEST_SECONDS, "for the reference");
    private static final Parameter<Long> MEMORY =
            wholeNumber("memory_mb", TrialLimits.widest().heapMegabytes(), 16, "heap for each trial");
    private static final Parameter<String> REFERENCE = Parameter.text("reference", "", "to score against");
    private static final Parameter<Boolean> CERTIFY = Parameter.flag("certify", true, "score against proven bounds");
    private static final Parameter<Long> CERTIFY_WORK =
            wholeNumber("certify_work", 0, 0, "budget for each certificate");
    private static final Parameter<Boolean> WARM_UP =
            Parameter.flag("warm_up", true, "rehearse each trial off the clock");

    private static final Parameter<Boolean> MEASURE_MEMORY =
            Parameter.flag("measure_memory", true, "find the peak memory of each trial");

    static final List<String> KEYS = Stream.of(
                    Stream.of(LEVELS, OPTIONAL_LEVELS, GENERATOR, PLUGINS),
                    Stream.of(
                                    SEEDS,
                                    REPEATS,
                                    THREADS,
                                    TIMEOUT,
                                    REFERENCE_TIMEOUT,
                                    MEMORY,
                                    REFERENCE,
                                    CERTIFY,
                                    CERTIFY_WORK,
                                    MEASURE_MEMORY,
                                    WARM_UP)
                            .map(Parameter::name),
                    ReadOptions.PARAMETERS.stream().map(Parameter::name))
            .flatMap(names -> names)
            .toList();

    private final TomlTable top;
    private final Path folder;
    private final Overrides overrides;
    private final List<String> skippedLevels = new ArrayList<>();

    /** What the command line adds to the file, or puts in the place of its values. */
    public record Overrides(
            Optional<Integer> threads, Optional<Long> seed, List<Path> plugins, List<File> levelFolders) {}

    private ExperimentFile(Path file, Overrides overrides) throws IOException {
        this.top = TomlFile.read(file, "an experiment file").top();
        this.folder = file.toAbsolutePath().resolveSibling("");
        this.overrides = overrides;
    }

    public static Experiment read(Path file, Overrides overrides) throws IOException {
        return new ExperimentFile(file, overrides).experiment();
    }

    private Experiment experiment() {
        top.allowOnly("key", KEYS);
        Catalog catalog = catalog();
        List<Long> seeds = sweptValues(SEEDS, "seed", overrides.seed());
        List<Integer> threads = sweptValues(THREADS, "count", overrides.threads());
        List<Experiment.Level> levels = levels();
        TrialLimits limits = new TrialLimits(top.one(TIMEOUT), top.one(MEMORY));
        return new Experiment(
                levels,
                entries(catalog, (double) levels.size() * seeds.size() * threads.size() * top.one(REPEATS)),
                seeds,
                top.one(REPEATS),
                threads,
                reference(catalog),
                new TrialLimits(top.one(REFERENCE_TIMEOUT), Math.max(limits.heapMegabytes(), MEMORY.defaultValue())),
                new Certification(
                        top.one(CERTIFY),
                        top.has(CERTIFY_WORK.name()) ? OptionalLong.of(top.one(CERTIFY_WORK)) : OptionalLong.empty()),
                new Trial.Conditions(
                        Collections.max(threads),
                        top.one(WARM_UP),
                        top.one(MEASURE_MEMORY),
                        limits,
                        catalog.workspace()),
                catalog,
                top.file().text(),
                List.copyOf(skippedLevels));
    }

    private Optional<TrialMethod> reference(Catalog catalog) {
        return Optional.of(top.one(REFERENCE))
                .filter(spec -> top.has(REFERENCE.name()))
                .map(spec -> top.at(REFERENCE.name(), () -> TrialMethod.of(MethodSpec.parse(spec), catalog)));
    }

    private Catalog catalog() {
        List<Path> jars = new ArrayList<>(overrides.plugins());
        top.texts(PLUGINS).forEach(jar -> jars.add(folder.resolve(jar)));
        return top.at(PLUGINS, () -> new Catalog(Workspace.of(folder, jars)));
    }

    private <T> List<T> sweptValues(Parameter<T> key, String noun, Optional<T> override) {
        List<T> values = top.has(key.name()) ? top.each(key) : List.of(key.defaultValue());
        if (values.isEmpty() || new HashSet<>(values).size() < values.size()) {
            throw top.fault(key.name(), key.name() + " must list at least one " + noun + ", and none twice");
        }
        return override.map(List::of).orElse(values);
    }

    private List<Experiment.Level> levels() {
        List<File> folders = new ArrayList<>(overrides.levelFolders());
        folders.add(folder.toFile());
        LevelFinder finder = new LevelFinder(folders, readOptions());
        List<Experiment.Level> found = new ArrayList<>();
        top.texts(LEVELS).forEach(name -> found.addAll(top.at(LEVELS, () -> finder.find(name))));
        for (String name : top.texts(OPTIONAL_LEVELS)) {
            try {
                found.addAll(finder.find(name));
            } catch (BadInputException absent) {
                if (finder.isFile(name)) {
                    throw top.fault(OPTIONAL_LEVELS, String.valueOf(absent.getMessage()));
                }
                skippedLevels.add(name + ": not found");
            }
        }
        if (found.isEmpty()) {
            throw top.fault(LEVELS, "there is no level to run on; list some, as in levels = [\"builtin:rooms\"]");
        }
        Map<LevelSource, Experiment.Level> distinct = new LinkedHashMap<>();
        found.forEach(level -> distinct.putIfAbsent(level.source(), level));
        return List.copyOf(distinct.values());
    }

    private ReadOptions readOptions() {
        ReadOptions options = ReadOptions.DEFAULTS;
        for (Parameter<?> parameter : ReadOptions.PARAMETERS) {
            options = withValueOf(parameter, options);
        }
        return options.from(folder);
    }

    private <T> ReadOptions withValueOf(Parameter<T> parameter, ReadOptions options) {
        return options.with(parameter, top.one(parameter));
    }

    private List<Experiment.Entry> entries(Catalog catalog, double trialsPerEntry) {
        List<GeneratorTable> tables = top.tables(GENERATOR).stream()
                .map(table -> new GeneratorTable(table, catalog))
                .toList();
        if (tables.isEmpty()) {
            throw top.fault(GENERATOR, "there is no [[generator]] to run");
        }
        if (trialsPerEntry * tables.stream().mapToDouble(GeneratorTable::size).sum() > MOST_TRIALS) {
            throw top.fault(
                    GENERATOR,
                    "the lists multiply to more than " + MOST_TRIALS
                            + " trials, the most that one experiment may have");
        }
        return tables.stream().flatMap(table -> table.entries().stream()).toList();
    }

    private static Parameter<Long> wholeNumber(String name, long defaultValue, long least, String meaning) {
        String allowed = least == Long.MIN_VALUE ? "whole numbers" : "a whole number of at least " + least;
        return new Parameter<>(name, defaultValue, allowed, meaning, text -> {
            try {
                return Optional.of(Long.parseLong(text)).filter(value -> value >= least);
            } catch (NumberFormatException e) {
                return Optional.empty();
            }
        });
    }
}
