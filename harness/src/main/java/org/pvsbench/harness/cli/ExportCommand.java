package org.pvsbench.harness.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.joml.Vector3dc;
import org.pvsbench.harness.results.scene.SceneJson;
import org.pvsbench.io.Appraisal;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.Outputs;
import org.pvsbench.io.WholeFile;
import org.pvsbench.level.bsp.Game;
import org.pvsbench.level.export.ObjWriter;
import org.pvsbench.level.export.ObjWriter.Surfaces;
import org.pvsbench.level.export.PrtWriter;
import org.pvsbench.level.export.VisInput;
import org.pvsbench.sampling.SamplePoints;
import org.pvsbench.scene.Scene;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Writes the scene for other tools, in the format that the file's ending names. */
@Command(name = "export", description = "Write a level or mesh for other tools.", sortOptions = false)
public final class ExportCommand implements Subcommand {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "LEVEL", arity = "1..*", description = LevelOptions.LEVEL_HELP)
    private List<String> levels;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = {
                "For a level: a .prt of the portals, an .obj, a .json of the whole scene, or a minimal .bsp with a .prt beside it, for a vis compiler.",
                "For a mesh: an .obj, an .npz for NumPy, or a scenes.txt with its model, for GVS++.",
                "{level} in it stands for the name of each level."
            })
    private Path pattern;

    @Option(names = "--surfaces", paramLabel = "walls|faces", description = "What an .obj holds. Default: walls.")
    private Surfaces surfaces = Surfaces.WALLS;

    @Option(
            names = "--points",
            paramLabel = "N",
            description = "Sample points for each cell in a .json. Default: ${DEFAULT-VALUE}.")
    private int points = SamplePoints.POINTS.defaultValue();

    @Option(
            names = "--force",
            description = "Replace even a file that pvsbench did not write, or that was changed since.")
    private boolean force;

    @Mixin
    private LevelOptions levelOptions;

    @Mixin
    private RunOptions run;

    @Mixin
    private MeshExport meshes = new MeshExport();

    @Override
    public Integer call() throws IOException {
        LevelBatch batch = new LevelBatch(levels);
        if (batch.needsNameIn(pattern)) {
            throw new BadInputException(pattern + ": several levels need a file each; put {level} in the name");
        }
        return batch.forEach(pattern, levelOptions, spec.commandLine().getErr(), this::export);
    }

    private void export(String levelName, Scene scene, Path output) throws IOException {
        String ending = output.toString().toLowerCase(Locale.ROOT).replaceFirst("(?s).*\\.", ".");
        PrintWriter out = spec.commandLine().getOut();
        meshes.check(scene, ending);
        try (Outputs outputs = new Outputs(force, "--force")) {
            // A portal file may be written again in another layout, which loses none of its portals.
            if (!levelName.toLowerCase(Locale.ROOT).endsWith(".prt")) {
                levelOptions.protect(levelName, outputs);
            }
            claim(output, outputs);
            List<Path> written = scene.mesh().isPresent()
                    ? meshes.write(scene, output, ending, outputs, out::println)
                    : writeLevel(scene, output, ending);
            written.forEach(file -> out.println("wrote " + file));
        }
    }

    private List<Path> writeLevel(Scene scene, Path output, String ending) throws IOException {
        return switch (ending) {
            case ".prt" -> writePortals(scene, output);
            case ".obj" -> writeMesh(scene, output);
            case ".json" -> writeJson(scene, output);
            case ".bsp" -> writeVisInput(scene, output);
            default -> throw new BadInputException(output + ": the name must end in .prt, .obj, .json or .bsp");
        };
    }

    /** An export is quick, so a file with no receipt is simply compared with it; but never half of somebody's pair. */
    private void claim(Path output, Outputs outputs) throws IOException {
        if (output.toString().toLowerCase(Locale.ROOT).endsWith(".bsp")) {
            Appraisal pair =
                    Appraisal.MAY_COME_OUT_SAME.when(Files.isRegularFile(output) && VisInput.isMinimal(output));
            outputs.claim(output, earlier -> pair);
            outputs.claim(VisInput.portalFileBeside(output), earlier -> pair);
        } else {
            outputs.claim(output, earlier -> Appraisal.MAY_COME_OUT_SAME);
        }
    }

    private List<Path> writePortals(Scene scene, Path output) throws IOException {
        PrtWriter.write(scene, gameOf(scene), output);
        return List.of(output);
    }

    private List<Path> writeMesh(Scene scene, Path output) throws IOException {
        ObjWriter.write(scene, surfaces, output);
        return List.of(output);
    }

    private List<Path> writeJson(Scene scene, Path output) throws IOException {
        int count = SamplePoints.POINTS.parse(String.valueOf(points));
        List<List<Vector3dc>> samplePoints = scene.geometry()
                .map(geometry -> SamplePoints.perCell(geometry, count, run.seed()))
                .map(sampler -> IntStream.range(0, scene.cellCount())
                        .mapToObj(sampler::of)
                        .toList())
                .orElse(List.of());
        WholeFile.write(output, out -> SceneJson.write(scene, samplePoints, out));
        return List.of(output);
    }

    private List<Path> writeVisInput(Scene scene, Path output) throws IOException {
        Path portals = VisInput.portalFileBeside(output);

        VisInput.write(scene, output, gameOf(scene) == Game.QUAKE3 ? VisInput.Tool.Q3MAP2 : VisInput.Tool.ERICW);
        return List.of(output, portals);
    }

    private Game gameOf(Scene scene) {
        return levelOptions.readOptions().game().orElseGet(() -> PrtWriter.gameOf(scene));
    }
}
