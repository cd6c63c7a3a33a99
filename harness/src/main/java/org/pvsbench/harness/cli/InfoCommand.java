package org.pvsbench.harness.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.pvsbench.compile.CompileOptions;
import org.pvsbench.generator.Parameter;
import org.pvsbench.geometry.Box;
import org.pvsbench.harness.results.json.Json;
import org.pvsbench.io.BadInputException;
import org.pvsbench.level.Levels;
import org.pvsbench.level.builtin.BuiltinLevels;
import org.pvsbench.level.builtin.Design;
import org.pvsbench.level.mesh.Town;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Scene;
import org.pvsbench.scene.Triangles;
import org.pvsbench.scene.UpAxis;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "info",
        description = "Says what a level holds, and how it was read. With no level, lists the built-in ones.")
public final class InfoCommand implements Subcommand {
    @Parameters(
            paramLabel = "LEVEL",
            arity = "0..*",
            description = {LevelOptions.LEVEL_HELP, "An archive, a folder or a glob stands for all its levels."})
    private List<String> arguments = List.of();

    @Option(
            names = "--json",
            description = "Print a JSON object; for several levels, an archive, a folder or a glob, an array of them.")
    private boolean json;

    @Mixin
    private LevelOptions levelOptions = new LevelOptions();

    @Spec
    private CommandSpec spec;

    /** A level that cannot be read does not keep the others from being shown. */
    @Override
    public Integer call() throws IOException {
        PrintWriter out = spec.commandLine().getOut();
        PrintWriter err = spec.commandLine().getErr();
        if (arguments.isEmpty()) {
            listBuiltIns(out);
            return DONE;
        }
        List<String> levels = arguments.stream()
                .flatMap(argument -> levelsOf(argument).stream())
                .distinct()
                .toList();
        List<Map<String, Object>> described = new ArrayList<>();
        for (String level : levels) {
            try {
                described.add(describe(level, levelOptions.open(level, err)));
                if (!json) {
                    print(described.get(described.size() - 1), described.size() > 1, out);
                }
            } catch (BadInputException fault) {
                err.println("pvsbench: " + fault.getMessage());
            }
        }
        if (json && !described.isEmpty()) {
            boolean single = arguments.size() == 1 && levels.equals(arguments);
            out.println(Json.format(single ? described.get(0) : described));
        }
        return described.size() == levels.size() ? DONE : BAD_INPUT;
    }

    /** An argument that leads nowhere stands for itself, and gets its message in its turn. */
    private static List<String> levelsOf(String argument) {
        try {
            return Levels.expand(List.of(argument));
        } catch (BadInputException toldWhenOpened) {
            return List.of(argument);
        }
    }

    private static void listBuiltIns(PrintWriter out) {
        for (Design design : BuiltinLevels.designs()) {
            list(BuiltinLevels.PREFIX + design.name() + ": " + design.summary(), design.parameters(), out);
        }
        list(BuiltinLevels.PREFIX + Town.NAME + ": " + Town.SUMMARY, Town.PARAMETERS, out);
        list(
                "The compiler's settings, for --compile or after a built-in level's name:",
                CompileOptions.PARAMETERS,
                out);
        out.flush();
    }

    private static void list(String heading, List<Parameter<?>> parameters, PrintWriter out) {
        out.println(heading);
        for (Parameter<?> parameter : parameters) {
            String setting = parameter.name() + "=" + Parameter.format(parameter.defaultValue());
            out.printf(Locale.ROOT, "  %-18s %s (%s)%n", setting, parameter.meaning(), parameter.allowed());
        }
    }

    private static Map<String, Object> describe(String level, Scene scene) {
        Map<String, Object> entries = new LinkedHashMap<>();
        entries.put("level", level);
        entries.put("name", scene.name());
        entries.putAll(scene.facts());
        entries.put("cells", scene.cellCount());
        scene.portals()
                .ifPresent(graph -> entries.put("portals", graph.portals().size()));
        scene.mesh().ifPresent(mesh -> describe(mesh.triangles(), entries));
        scene.geometry().ifPresent(geometry -> describe(geometry, entries));
        entries.put("has_stored_pvs", scene.storedPvs().isPresent());
        scene.storedPvs().ifPresent(pvs -> entries.put("stored_pairs", pvs.pairCount()));
        scene.portals().ifPresent(graph -> entries.put("clearance", graph.clearance()));
        entries.put("hash", scene.hash());
        entries.put("warnings", scene.warnings());
        return entries;
    }

    private static void describe(Geometry geometry, Map<String, Object> entries) {
        entries.put("sky_cells", geometry.cells().stream().filter(Cell::sky).count());
        entries.put(
                "walls",
                geometry.cells().stream().mapToLong(cell -> cell.walls().size()).sum());
        entries.put("faces", geometry.faces().size());
        entries.put("bounds", corners(geometry.bounds()));
    }

    private static void describe(Triangles triangles, Map<String, Object> entries) {
        entries.put("triangles", triangles.count());
        entries.put(
                "without_area",
                IntStream.range(0, triangles.count())
                        .filter(triangle -> triangles.area(triangle) == 0)
                        .count());
        entries.put("objects", triangles.objectNames().size());
        entries.put("up", Parameter.format(UpAxis.of(triangles)));
        entries.put("bounds", corners(triangles.bounds()));
    }

    private static List<List<Double>> corners(Box box) {
        return List.of(List.of(box.minX(), box.minY(), box.minZ()), List.of(box.maxX(), box.maxY(), box.maxZ()));
    }

    /** The warnings have gone to standard error already. */
    private static void print(Map<String, Object> entries, boolean afterAnother, PrintWriter out) {
        if (afterAnother) {
            out.println();
        }
        entries.forEach((key, value) -> {
            if (!key.equals("warnings")) {
                out.printf(Locale.ROOT, "%-20s %s%n", key.replace('_', ' '), text(value));
            }
        });
        out.flush();
    }

    private static String text(Object value) {
        if (value instanceof Boolean yes) {
            return yes ? "yes" : "no";
        }
        return value instanceof Integer || value instanceof Long
                ? String.format(Locale.ROOT, "%,d", ((Number) value).longValue())
                : value.toString();
    }
}
