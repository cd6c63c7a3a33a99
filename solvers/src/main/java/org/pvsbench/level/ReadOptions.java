package org.pvsbench.level;

import java.io.Serializable;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pvsbench.compile.CompileOptions;
import org.pvsbench.generator.Parameter;
import org.pvsbench.level.bsp.Game;
import org.pvsbench.level.map.SourceOptions;
import org.pvsbench.level.mesh.MeshOptions;
import org.pvsbench.scene.BackFaces;

/**
 * The choices that change which scene a file gives. Each is declared once, as a parameter that bears the name of its
 * key in experiment files.
 *
 * @param chosen the text of each value that is not its parameter's default, by name
 */
public record ReadOptions(Map<String, String> chosen) implements Serializable {
    public static final Parameter<Detail> DETAIL = Parameter.choice("detail", Detail.OPEN, "as --detail");
    public static final Parameter<Liquids> LIQUIDS = Parameter.choice("liquids", Liquids.AUTO, "as --liquids");
    public static final Parameter<String> COMPILE = Parameter.text("compile", "", "as --compile");

    /** Its default, which cannot be typed, leaves δ to the level's scale. */
    public static final Parameter<Double> CLEARANCE = new Parameter<>(
            "clearance",
            0.0,
            "a length of more than 0",
            "as --clearance",
            Parameter.real("clearance", 1, Double.MIN_NORMAL, Double.MAX_VALUE, "")
                    .parser());

    /** Empty, which cannot be typed, leaves the game to the file. */
    public static final Parameter<String> GAME = new Parameter<>(
            "game",
            "",
            "quake|half-life|quake2|quake3",
            "as --game",
            text -> Game.named(text).map(Parameter::format));

    public static final Parameter<String> SHADERS = Parameter.text("shaders", "", "as --shaders");

    private static final String NO_SHADERS = "none";

    public static final Parameter<String> CELLS = Parameter.text("cells", "", "as --cells");
    public static final Parameter<BackFaces> BACK_FACES =
            Parameter.choice("back_faces", BackFaces.TWO_SIDED, "as --back-faces");
    public static final Parameter<String> LEAVE_OUT = Parameter.text("leave_out", "", "as --leave-out");

    public static final List<Parameter<?>> PARAMETERS =
            List.of(DETAIL, LIQUIDS, COMPILE, CLEARANCE, GAME, SHADERS, CELLS, BACK_FACES, LEAVE_OUT);

    public static final ReadOptions DEFAULTS = new ReadOptions(Map.of());

    /** Whether sight passes through detail solids, as it does for the games' compilers. */
    public enum Detail {
        OPEN,
        SOLID
    }

    /** Whether sight passes through the surface of water, slime and lava. */
    public enum Liquids {
        /** As the level was compiled. */
        AUTO,
        OPEN,
        SOLID
    }

    public ReadOptions {
        chosen = Map.copyOf(chosen);
    }

    public ReadOptions(Detail detail, Liquids liquids) {
        this(DEFAULTS.with(DETAIL, detail).with(LIQUIDS, liquids).chosen());
    }

    public <T> ReadOptions with(Parameter<T> parameter, T value) {
        Map<String, String> changed = new HashMap<>(chosen);
        changed.put(parameter.name(), Parameter.format(value));
        changed.remove(parameter.name(), Parameter.format(parameter.defaultValue()));
        return new ReadOptions(changed);
    }

    public <T> T get(Parameter<T> parameter) {
        String text = chosen.get(parameter.name());
        return text == null ? parameter.defaultValue() : parameter.parse(text);
    }

    /** The same choices, with the files that they name looked for from {@code folder}, so they hold in any process. */
    public ReadOptions from(Path folder) {
        ReadOptions resolved = resolve(CELLS, folder);
        return get(SHADERS).equalsIgnoreCase(NO_SHADERS) ? resolved : resolved.resolve(SHADERS, folder);
    }

    private ReadOptions resolve(Parameter<String> path, Path folder) {
        return get(path).isEmpty()
                ? this
                : with(path, folder.toAbsolutePath().resolve(get(path)).toString());
    }

    /** Empty unless the user has named one. */
    public Optional<Game> game() {
        return Game.named(get(GAME));
    }

    public Detail detail() {
        return get(DETAIL);
    }

    public Liquids liquids() {
        return get(LIQUIDS);
    }

    /** {@code key=value,…} for the compiler of built-in levels, maps and CSG scenes; may be empty. */
    public String compile() {
        return get(COMPILE);
    }

    MeshOptions meshOptions() {
        return new MeshOptions(get(CELLS), get(BACK_FACES), get(LEAVE_OUT));
    }

    SourceOptions sourceOptions() {
        boolean withoutShaders = get(SHADERS).equalsIgnoreCase(NO_SHADERS);
        Optional<Path> gameFiles =
                withoutShaders || get(SHADERS).isEmpty() ? Optional.empty() : Optional.of(Path.of(get(SHADERS)));
        return new SourceOptions(game(), gameFiles, withoutShaders, liquidsBlock());
    }

    CompileOptions compileOptions() {
        return CompileOptions.parse(compile(), detail() == Detail.SOLID);
    }

    /** Empty if the level is to decide. */
    Optional<Boolean> liquidsBlock() {
        return liquids() == Liquids.AUTO ? Optional.empty() : Optional.of(liquids() == Liquids.SOLID);
    }
}
