package org.pvsbench.harness.cli;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.pvsbench.generator.Parameter;
import org.pvsbench.io.Outputs;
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
            "A .bsp, .prt, .map or CSG scene file, ARCHIVE.pk3:maps/NAME.bsp, a mesh (.obj, .obj.gz, .ply, .gltf or"
                    + " .glb), or builtin:NAME[:key=value,...].";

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

    @Option(
            names = "--clearance",
            paramLabel = "X",
            description = "How far inside the edges of a level's portals a line of sight must pass. Default: 0.01 on"
                    + " Quake's scale, and in proportion on any other.")
    private @Nullable String clearance;

    @Option(
            names = "--game",
            paramLabel = "quake|half-life|quake2|quake3",
            description = "Whose rules a .map is read by, and whose tools export writes a .prt or .bsp for."
                    + " Default: the game that the file shows.")
    private @Nullable String game;

    @Option(
            names = "--shaders",
            paramLabel = "PATH|none",
            description = "A folder or archive with Quake 3's shader scripts or Quake 2's textures, besides those"
                    + " beside maps/. With none, all but the common/ shaders are opaque.")
    private String shaders = "";

    @Option(
            names = "--cells",
            paramLabel = "FILE",
            description =
                    "The view cells of a mesh: a .cells file, or the scenes.txt of GVS++. Default: NAME.cells beside"
                            + " it, which is made if it is not there.")
    private String cells = "";

    @Option(
            names = "--back-faces",
            paramLabel = "two-sided|block|cull",
            description = "Whether the back of a mesh's triangle stops sight and is seen (the default), only stops"
                    + " sight, or does neither.")
    private String backFaces = Parameter.format(ReadOptions.BACK_FACES.defaultValue());

    @Option(
            names = "--leave-out",
            paramLabel = "NAME,...",
            description = "Materials or objects of a mesh that neither stop sight nor are seen; * stands for any text.")
    private String leaveOut = "";

    public ReadOptions readOptions() {
        return new ReadOptions(detail, liquids)
                .with(ReadOptions.COMPILE, compile)
                .with(
                        ReadOptions.CLEARANCE,
                        clearance == null
                                ? ReadOptions.CLEARANCE.defaultValue()
                                : ReadOptions.CLEARANCE.parse(clearance))
                .with(ReadOptions.GAME, game == null ? "" : ReadOptions.GAME.parse(game))
                .with(ReadOptions.SHADERS, shaders)
                .with(ReadOptions.CELLS, cells)
                .with(ReadOptions.BACK_FACES, ReadOptions.BACK_FACES.parse(backFaces))
                .with(ReadOptions.LEAVE_OUT, leaveOut)
                .from(Path.of(""));
    }

    /** Keeps a command from writing over the level that it reads, or over its view cells. */
    void protect(String level, Outputs outputs) throws IOException {
        if (new File(level).isFile()) {
            outputs.protect(Path.of(level), "the scene itself");
        }
        protectCells(outputs);
    }

    /** The {@code scenes.txt} of GVS++ has the ending of a matrix, and choices may follow its name. */
    void protectCells(Outputs outputs) throws IOException {
        if (!cells.isEmpty()) {
            outputs.protect(Path.of(cells.replaceFirst("(?i)(?<=\\.txt):.*", "")), "the file of view cells");
        }
    }

    /** Opens the level, and prints its warnings on {@code err}. */
    public Scene open(String level, PrintWriter err) {
        Scene scene = Levels.open(level, readOptions());
        scene.warnings().forEach(warning -> err.println("pvsbench: warning: " + warning));
        err.flush();
        return scene;
    }
}
