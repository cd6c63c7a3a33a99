package org.pvsbench.harness.results.certificate;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.pvsbench.generator.Context;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.WholeFile;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.proof.refute.LevelProof;
import org.pvsbench.proof.shaft.MeshProof;
import org.pvsbench.scene.Scene;

/** The proof of a certificate's upper bound, ready to be stored. Levels and meshes each have a format of their own. */
@FunctionalInterface
public interface ProofFile {
    String OF_LEVEL = "proof.bin";
    String OF_MESH = "proof.txt.gz";

    /** Stores nothing. */
    ProofFile NONE = file -> {};

    void write(Path file) throws IOException;

    static Path in(Path folder, Scene scene) {
        return folder.resolve(scene.mesh().isPresent() ? OF_MESH : OF_LEVEL);
    }

    /** What is wrong with the folder's proof of that bound, damage included. Empty if it holds. */
    static List<String> faults(Path folder, Scene scene, VisibilityMatrix upper, Context context) throws IOException {
        Path file = in(folder, scene);
        WholeFile.refuseFolder(file);
        if (!Files.exists(file)) {
            throw new BadInputException(
                    folder + ": holds no " + file.getFileName() + "; make one with certify --proof");
        }
        if (scene.mesh().isPresent()) {
            return MeshProof.faults(file, scene.requireMesh(), upper, context);
        }
        try {
            return LevelProof.read(file).faults(scene.graph(), upper, context);
        } catch (BadInputException damaged) {
            return List.of(String.valueOf(damaged.getMessage()));
        }
    }
}
