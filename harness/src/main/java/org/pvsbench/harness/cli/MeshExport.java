package org.pvsbench.harness.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pvsbench.harness.results.scene.MeshArchive;
import org.pvsbench.io.Appraisal;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.Outputs;
import org.pvsbench.level.Answers;
import org.pvsbench.level.export.GvsWriter;
import org.pvsbench.level.export.MeshWriter;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.Scene;
import picocli.CommandLine.Option;

/** The options and the work of {@code export} on a mesh. */
final class MeshExport {
    @Option(
            names = "--pvs",
            paramLabel = "FILE",
            description = "For a mesh's .obj: write only the triangles that --cell sees in this answer.")
    private @Nullable Path answer;

    @Option(names = "--cell", paramLabel = "N", description = "The view cell for --pvs, counted from 0.")
    private @Nullable Integer cell;

    /** Refuses these options where they would be passed over. */
    void check(Scene scene, String ending) {
        if ((answer != null || cell != null) && !(scene.mesh().isPresent() && ending.equals(".obj"))) {
            throw new BadInputException("--pvs and --cell are for writing a mesh as an .obj");
        }
        if (cell != null && answer == null) {
            throw new BadInputException("--cell needs --pvs FILE, an answer such as 'solve' writes");
        }
        if (answer != null && (cell == null ? scene.cellCount() > 1 : cell < 0 || cell >= scene.cellCount())) {
            throw new BadInputException("--pvs needs --cell N, from 0 to " + (scene.cellCount() - 1));
        }
    }

    /** Returns the files that it wrote. The output itself must have been claimed. */
    List<Path> write(Scene scene, Path output, String ending, Outputs outputs, Consumer<String> notes)
            throws IOException {
        switch (ending) {
            case ".obj" -> MeshWriter.write(scene.requireMesh().triangles(), chosen(scene), output);
            case ".npz" -> MeshArchive.write(scene, MeshArchive.Packing.QUICK, output);
            case ".txt" -> {
                Path model = GvsWriter.modelBeside(scene, output);
                outputs.claim(model, earlier -> Appraisal.MAY_COME_OUT_SAME);
                GvsWriter.write(scene, output);
                notes.accept(adviceForGvs(scene));
                return List.of(output, model);
            }
            default ->
                throw new BadInputException(
                        output + ": for a mesh the name must end in .obj, .npz, or .txt for the scenes.txt of GVS++");
        }
        return List.of(output);
    }

    private int[] chosen(Scene scene) throws IOException {
        return answer == null
                ? IntStream.range(0, scene.targetCount()).toArray()
                : Answers.read(answer, scene).targetsOf(cell == null ? 0 : cell).stream()
                        .toArray();
    }

    private static String adviceForGvs(Scene scene) {
        Mesh mesh = scene.requireMesh();
        return "In the settings of GVS++, name the scene " + GvsWriter.nameOf(scene)
                + " and leave SPECIFY_VIEW_CELL_CENTER false. It culls back faces, so score it with --back-faces cull."
                + (mesh.cells().stream().anyMatch(view -> view.frustum().isPresent())
                        ? " It knows no view directions, and will answer for all."
                        : "");
    }
}
