package org.pvsbench.harness.score;

import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.pvsbench.generator.Context;
import org.pvsbench.harness.results.Run;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;
import org.pvsbench.screen.Camera;
import org.pvsbench.screen.Cameras;
import org.pvsbench.screen.DrawCost;
import org.pvsbench.screen.ErrorPicture;
import org.pvsbench.screen.Footage;
import org.pvsbench.screen.MeshFootage;
import org.pvsbench.screen.PixelError;
import org.pvsbench.screen.Walk;

/** What a matrix does to the picture, from cameras that are the same for all. A level without faces has no picture. */
public final class ScreenScorer {
    private final Scene scene;
    private final Optional<MeshFootage> ofMesh;
    private final Optional<Footage> scattered;
    private final Optional<Footage> tour;

    public ScreenScorer(Scene scene, Context context) {
        this.scene = scene;
        ofMesh = scene.mesh().map(mesh -> MeshFootage.render(mesh, MeshFootage.CAMERA_COUNT, context));
        scattered = film(scene, () -> cameras(scene, context.seed()), context);
        tour = film(scene, () -> Walk.through(scene, context.seed(), Walk.DEFAULT_FRAMES), context);
    }

    /** Those from which pixel error is measured. */
    public static List<Camera> cameras(Scene scene, long seed) {
        return hasFaces(scene) ? Cameras.scattered(scene, seed, Cameras.DEFAULT_COUNT) : List.of();
    }

    public Optional<PixelError> pixelError(VisibilityMatrix matrix) {
        return ofMesh.map(footage -> footage.pixelError(matrix))
                .or(() -> scattered.map(footage -> footage.pixelError(matrix)));
    }

    /** The picture from the worst camera of the matrix's {@link #pixelError}, with what it lacks in red. */
    public BufferedImage worstView(VisibilityMatrix matrix, Camera worst) {
        return ofMesh.map(footage -> footage.worstView(matrix))
                .orElseGet(() -> ErrorPicture.draw(scene, worst, matrix));
    }

    public Optional<Run.Walk> walk(VisibilityMatrix matrix) {
        return tour.map(footage -> {
            DrawCost culled = footage.drawCost(matrix);
            DrawCost frustum = footage.drawCostWithFrustum();
            DrawCost all = footage.drawCostWithoutCulling();
            return new Run.Walk(
                    footage.frameCount(),
                    culled.framesWithMissing(),
                    culled.facesPerFrame(),
                    frustum.facesPerFrame(),
                    all.facesPerFrame(),
                    culled.overdraw(),
                    frustum.overdraw(),
                    all.overdraw());
        });
    }

    /** Nothing, if no camera has anything to see. */
    public static Optional<Footage> film(Scene scene, Supplier<List<Camera>> cameras, Context context) {
        return hasFaces(scene)
                ? Optional.of(Footage.render(scene, cameras.get(), context)).filter(footage -> footage.frameCount() > 0)
                : Optional.empty();
    }

    private static boolean hasFaces(Scene scene) {
        return scene.geometry().filter(geometry -> !geometry.faces().isEmpty()).isPresent();
    }
}
