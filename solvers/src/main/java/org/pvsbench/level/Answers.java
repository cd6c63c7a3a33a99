package org.pvsbench.level;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.pvsbench.level.mesh.GvsAnswer;
import org.pvsbench.matrix.MatrixFiles;
import org.pvsbench.matrix.MatrixFormat;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;

/** Reads anyone's answer for a scene: a matrix file or, for a mesh, the output of GVS++. */
public final class Answers {
    private Answers() {}

    /** The ending tells which kind of matrix file it is. */
    public static VisibilityMatrix read(Path file, Scene scene) throws IOException {
        return isOfGvs(file, scene) ? GvsAnswer.read(file, scene.requireMesh()) : MatrixFiles.read(file, scene.shape());
    }

    /** For a file that another program has written under a name of our choosing. */
    public static VisibilityMatrix readByContent(Path file, Scene scene) throws IOException {
        return isOfGvs(file, scene)
                ? GvsAnswer.read(file, scene.requireMesh())
                : MatrixFiles.read(file, MatrixFormat.byContent(file, scene.shape()), scene.shape());
    }

    private static boolean isOfGvs(Path file, Scene scene) throws IOException {
        return scene.mesh().isPresent() && Files.isRegularFile(file) && GvsAnswer.isOne(file);
    }
}
