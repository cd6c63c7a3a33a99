package org.pvsbench.harness.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Spec;
import org.pvsbench.harness.run.experiment.UsualMethods;
import org.pvsbench.level.Answers;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;
import picocli.CommandLine.Option;

/** The choice of a PVS, for the commands that show what a game would do with one. */
final class PvsOptions {
    @Option(
            names = "--pvs",
            paramLabel = "FILE",
            description = "A .pvs, .pvsz or .txt file. Default: the level's own PVS, or else one solved now.")
    private @Nullable Path file;

    /** @param origin where it came from, in words */
    record ChosenPvs(String origin, VisibilityMatrix matrix) {}

    ChosenPvs of(Scene scene, Context context) throws IOException {
        if (file != null) {
            return new ChosenPvs(file.toString(), Answers.read(file, scene));
        }
        if (scene.storedPvs().isPresent()) {
            return new ChosenPvs("stored in the level", scene.storedPvs().get());
        }
        return new ChosenPvs(
                "solved now by " + UsualMethods.ON_LEVELS,
                Spec.parse(UsualMethods.ON_LEVELS).run(scene, context).matrix());
    }
}
