package org.pvsbench.harness.run.experiment;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Progress;
import org.pvsbench.harness.results.Layout;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.TrialRecord.Viewpoint;
import org.pvsbench.harness.score.CountScorer;
import org.pvsbench.harness.score.ScreenScorer;
import org.pvsbench.io.WholeFile;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;
import org.pvsbench.screen.Camera;
import org.pvsbench.screen.PixelError;

/** Takes every measure that one level allows of each of its matrices. */
final class TrialScorer {
    private final Layout layout;
    private final CountScorer counts;
    private final ScreenScorer onScreen;

    record Measures(
            Run.Counts counts,
            Run.@Nullable Pixels pixels,
            Run.@Nullable Walk walk,
            @Nullable Viewpoint worstCamera) {
        static final Measures NONE = new Measures(Run.Counts.NONE, null, null, null);
    }

    TrialScorer(PlannedLevel level, Scene scene, VisibilityMatrix reference, Layout layout, Progress progress)
            throws IOException {
        this.layout = layout;
        counts = new CountScorer(scene, reference, Certificates.bounds(level, layout));
        try (Context context = level.context(progress)) {
            onScreen = new ScreenScorer(scene, context);
        }
    }

    /** Also saves the picture from the worst camera, if any pixel is wrong. */
    Measures measure(PlannedTrial trial, VisibilityMatrix matrix) throws IOException {
        Optional<PixelError> pixels = onScreen.pixelError(matrix);
        Optional<Camera> worst = pixels.flatMap(PixelError::worst);
        Path picture = layout.worstView(trial.id());
        if (worst.isPresent()) {
            WholeFile.write(picture, out -> ImageIO.write(onScreen.worstView(matrix, worst.get()), "png", out));
        } else {
            Files.deleteIfExists(picture);
        }
        return new Measures(
                counts.score(matrix),
                pixels.map(error -> new Run.Pixels(error.mean(), error.percentile99(), error.max()))
                        .orElse(null),
                onScreen.walk(matrix).orElse(null),
                worst.map(at -> new Viewpoint(at.x(), at.y(), at.z(), at.yawDegrees(), at.pitchDegrees()))
                        .orElse(null));
    }
}
