package org.pvsbench.level.builtin;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.pvsbench.compile.Blueprint;
import org.pvsbench.compile.BspCompiler;
import org.pvsbench.compile.CompileOptions;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Settings;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.SizeLimits;
import org.pvsbench.io.Spelling;
import org.pvsbench.level.mesh.Town;
import org.pvsbench.scene.Scene;

/** The levels that need no file, named {@code builtin:NAME[:key=value,…]}. */
public final class BuiltinLevels {
    public static final String PREFIX = "builtin:";

    private static final List<Design> DESIGNS =
            List.of(Rooms.DESIGN, Corridor.DESIGN, Maze.DESIGN, City.DESIGN, Pillars.DESIGN, Slits.DESIGN);

    /** In bytes. Each design takes more than this by the time that its portals are laid out for a method. */
    private static final long HEAP_PER_CELL = 5000;

    private BuiltinLevels() {}

    public static List<Design> designs() {
        return DESIGNS;
    }

    public static Scene open(String level) {
        return open(level, CompileOptions.DEFAULTS);
    }

    /**
     * The level takes the compiler's parameters besides its own, and they overrule {@code options}. The scene is named
     * as the level was, less the prefix.
     */
    public static Scene open(String level, CompileOptions options) {
        String name =
                level.substring(level.startsWith(PREFIX) ? PREFIX.length() : 0).strip();
        String[] parts = name.split(":", 2);
        Design design = design(parts[0].strip());
        List<Parameter<?>> parameters = new ArrayList<>(design.parameters());
        CompileOptions.PARAMETERS.forEach(parameter -> parameters.add(withDefault(parameter, options.settings())));
        Settings settings;
        try {
            settings = Settings.parse(parameters, parts.length > 1 ? parts[1] : "");
        } catch (BadInputException e) {
            throw new BadInputException(PREFIX + design.name() + ": " + e.getMessage(), e);
        }
        long cells = Long.parseLong(settings.asMap().getOrDefault(FloorPlan.CELLS, "0"));
        SizeLimits.checkHeap(PREFIX + name, "a level of that size", HEAP_PER_CELL * cells);
        return BspCompiler.compile(
                Blueprint.of(name, design.builder().apply(settings)),
                new CompileOptions(settings, options.detailBlocks()));
    }

    private static Design design(String name) {
        List<String> names = DESIGNS.stream().map(Design::name).toList();
        if (!names.contains(name)) {
            List<String> known =
                    Stream.concat(names.stream(), Stream.of(Town.NAME)).toList();
            throw new BadInputException(Spelling.unknown("built-in level", name, known));
        }
        return DESIGNS.get(names.indexOf(name));
    }

    private static <T> Parameter<T> withDefault(Parameter<T> parameter, Settings settings) {
        return new Parameter<>(
                parameter.name(),
                settings.get(parameter),
                parameter.allowed(),
                parameter.meaning(),
                parameter.parser());
    }
}
