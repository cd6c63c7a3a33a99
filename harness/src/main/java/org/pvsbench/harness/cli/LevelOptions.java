package org.pvsbench.harness.cli;

import java.io.PrintWriter;
import org.pvsbench.level.Levels;
import org.pvsbench.level.ReadOptions;
import org.pvsbench.level.ReadOptions.Detail;
import org.pvsbench.level.ReadOptions.Liquids;
import org.pvsbench.scene.Scene;
import picocli.CommandLine.Option;

/** The options of every command that opens a level. */
public final class LevelOptions {
    /** The description of a LEVEL argument. */
    public static final String LEVEL_HELP =
            "A .bsp, .prt, .map or CSG scene file, ARCHIVE.pk3:maps/NAME.bsp, or builtin:NAME[:key=value,...].";

    @Option(
            names = "--detail",
            paramLabel = "open|solid",
            description = "Whether sight passes through detail solids. Default: open, as for the games' compilers.")
    private Detail detail = ReadOptions.DEFAULTS.detail();

    @Option(
            names = "--liquids",
            paramLabel = "auto|open|solid",
            description =
                    "Whether sight passes through the surface of liquids. Default: auto, as the level was compiled.")
    private Liquids liquids = ReadOptions.DEFAULTS.liquids();

    @Option(
            names = "--compile",
            paramLabel = "key=value,...",
            description = "Settings for compiling built-in levels, maps and CSG scenes; 'pvsbench info' lists them.")
    private String compile = ReadOptions.DEFAULTS.compile();

    public ReadOptions readOptions() {
        return new ReadOptions(detail, liquids, compile);
    }

    /** Opens the level, and prints its warnings on {@code err}. */
    public Scene open(String level, PrintWriter err) {
        Scene scene = Levels.open(level, readOptions());
        scene.warnings().forEach(warning -> err.println("pvsbench: warning: " + warning));
        err.flush();
        return scene;
    }
}
