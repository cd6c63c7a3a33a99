package org.pvsbench.harness.report;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Settings;
import org.pvsbench.harness.report.figure.Typesetting;
import org.pvsbench.harness.results.ResultsFolder;
import org.pvsbench.harness.toml.TomlFile;
import org.pvsbench.harness.toml.TomlTable;
import org.pvsbench.io.BadInputException;

/** The file that says which figures and tables a paper has. It is small, and meant to be committed with the paper. */
public record PaperFile(Path path, Clock clock, List<Request> requests) {

    private static final Parameter<Clock> TIME = Parameter.choice("time", Clock.WALL, "which time is used");
    private static final Parameter<String> NAME = Parameter.text("name", "", "names the files");
    private static final Parameter<String> X = Parameter.text("x", "time", "the horizontal measure");
    private static final Parameter<Boolean> FRONT = Parameter.flag("front", false, "rings the Pareto front");
    private static final Parameter<Boolean> INTERVALS = Parameter.flag("intervals", true, "gives intervals");

    /** Keys that the top of the file gives to all, and that each figure or table may give itself. */
    private static final List<String> SHARED_KEYS = List.of("series", "levels", "highlight", "columns", "bare");

    private static final List<String> KINDS = List.of("figure", "table", "difference");

    public static PaperFile read(Path path) throws IOException {
        TomlTable top = TomlFile.read(path, "a paper's file").top();
        allowOnly(top, Stream.concat(KINDS.stream(), Stream.of("time", "names", "colours", "settings")));
        Looks looks = looksOf(top);
        List<Request> requests = new ArrayList<>();
        for (String kind : KINDS) {
            for (TomlTable table : top.tables(kind)) {
                Request.Content content = contentOf(kind, table);
                String name = nameOf(table, requests);
                requests.add(new Request(name, selectionOf(table, top, looks), typesettingOf(table, top), content));
            }
        }
        if (requests.isEmpty()) {
            throw new BadInputException(path + ": asks for nothing; add a [[figure]], a [[table]] or a [[difference]]");
        }
        return new PaperFile(path, top.one(TIME), requests);
    }

    /** Made, and ready to be written. */
    ExhibitWriter exhibitsOf(ResultsFolder results) {
        ExhibitWriter writer = new ExhibitWriter(results.path(), "");
        try {
            requests.forEach(request -> RequestedExhibit.addTo(writer, request, results, clock));
        } catch (BadInputException e) {
            throw new BadInputException(path + ": " + e.getMessage(), e);
        }
        return writer;
    }

    private static Looks looksOf(TomlTable top) {
        List<String> foremost = Stream.concat(Stream.of(top), KINDS.stream().flatMap(kind -> top.tables(kind).stream()))
                .flatMap(table -> table.texts("series").stream())
                .toList();
        return new Looks(
                mapOf(top.table("names"), name -> name),
                mapOf(top.table("colours"), Looks::colourOf),
                mapOf(top.table("settings"), text -> Settings.join(Settings.split(text))),
                foremost);
    }

    private static <T> Map<String, T> mapOf(TomlTable table, Function<String, T> parse) {
        Map<String, T> values = new LinkedHashMap<>();
        for (String key : table.keys()) {
            String text = textOf(table, key);
            values.put(key, table.at(key, () -> parse.apply(text)));
        }
        return values;
    }

    private static Request.Content contentOf(String kind, TomlTable table) {
        if (kind.equals("figure")) {
            allowOnly(table, Stream.of("name", "x", "y", "front"));
            return figureOf(table);
        }
        boolean isTable = kind.equals("table");
        allowOnly(
                table,
                Stream.concat(
                        Stream.of("name", "measures", "seconds", "samples"),
                        isTable ? Stream.of("intervals") : Stream.of()));
        List<String> measures = measuresOf(table, "measures");
        return isTable
                ? new Request.ByLevels(measures, table.one(INTERVALS), limitOf(table))
                : new Request.Between(measures, limitOf(table));
    }

    private static Request.Content figureOf(TomlTable table) {
        String x = table.one(X);
        if (List.of("threads", "viewers").contains(x) && table.has("y")) {
            throw table.fault("y", "a figure against " + x + " has its own vertical axis; leave y out");
        }
        List<String> y = measuresOf(table, "y");
        return switch (x) {
            case "threads" -> new Request.SpeedUp();
            case "viewers" -> new Request.OverViewers();
            case "cells" -> new Request.AgainstCells(y);
            default -> {
                measuresOf(table, "x");
                yield new Request.TradeOffs(x, y, table.one(FRONT));
            }
        };
    }

    private static List<String> measuresOf(TomlTable table, String key) {
        List<String> names = table.texts(key);
        names.forEach(name -> table.at(key, () -> Measures.named(name, Clock.WALL)));
        return names;
    }

    private static Optional<Request.Limit> limitOf(TomlTable table) {
        if (table.has("seconds") && table.has("samples")) {
            throw table.fault("samples", "give a budget of seconds or of samples, not both");
        }
        String key = table.has("seconds") ? "seconds" : "samples";
        Parameter<Double> most = Parameter.real(key, 1, 0, 1e18, "the most that a setting may cost");
        return table.has(key)
                ? Optional.of(new Request.Limit(key.equals("seconds") ? "time" : key, table.one(most)))
                : Optional.empty();
    }

    private static String nameOf(TomlTable table, List<Request> earlier) {
        String name = table.one(NAME);
        if (!name.matches("[a-z0-9_-]{1,60}") || name.endsWith("-claim")) {
            throw table.fault(
                    "name",
                    "give it a name for its files, of small letters, digits, - and _, that does not end in -claim");
        }
        if (earlier.stream().anyMatch(request -> request.name().equals(name))) {
            throw table.fault("name", "the name '" + name + "' is used twice");
        }
        return name;
    }

    private static Selection selectionOf(TomlTable table, TomlTable top, Looks looks) {
        TomlTable highlighting = giving("highlight", table, top);
        return new Selection(
                giving("series", table, top).texts("series"),
                giving("levels", table, top).texts("levels"),
                Optional.of(textOf(highlighting, "highlight")).filter(word -> !word.isEmpty()),
                looks);
    }

    private static Typesetting typesettingOf(TomlTable table, TomlTable top) {
        int columns = giving("columns", table, top).one(Parameter.integer("columns", 1, 1, 2, "the width"));
        boolean isBare = giving("bare", table, top).one(Parameter.flag("bare", true, "leaves out title and caption"));
        return new Typesetting(columns == 1 ? Typesetting.Columns.ONE : Typesetting.Columns.TWO, !isBare);
    }

    private static TomlTable giving(String key, TomlTable own, TomlTable top) {
        return own.has(key) ? own : top;
    }

    private static String textOf(TomlTable table, String key) {
        if (table.isList(key)) {
            throw table.fault(key, key + " takes one value, not a list");
        }
        return String.join("", table.texts(key));
    }

    private static void allowOnly(TomlTable table, Stream<String> own) {
        table.allowOnly("key", Stream.concat(own, SHARED_KEYS.stream()).toList());
    }
}
