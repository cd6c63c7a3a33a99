package org.pvsbench.harness.check;

import java.util.List;
import java.util.Optional;
import org.pvsbench.generator.Context;
import org.pvsbench.harness.score.ScreenScorer;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.Scene;
import org.pvsbench.scene.Witness;
import org.pvsbench.screen.Camera;
import org.pvsbench.screen.Footage;

/** Takes {@link WorldShares} in one scene. */
final class WorldGauge {
    /** Shares are kept to six decimals, which hides the last bits of arithmetic from a baseline's diff. */
    private static final double PRECISION = 1e6;

    private final List<Witness> witnesses;
    private final int[] places;
    private final Optional<Footage> footage;

    /** The witnesses are in the scene's own cell numbers. */
    WorldGauge(Scene scene, List<Witness> witnesses, List<Camera> cameras, Context context) {
        this.witnesses = witnesses;
        this.footage = ScreenScorer.film(scene, () -> cameras, context);
        this.places = footage.isEmpty()
                ? new int[0]
                : cameras.stream()
                        .mapToInt(camera -> scene.requireGeometry().cellAt(camera.x(), camera.y(), camera.z()))
                        .filter(cell -> cell != BspTree.NO_CELL)
                        .toArray();
    }

    WorldShares measure(VisibilityMatrix matrix) {
        long linesMissed = 0;
        for (Witness line : witnesses) {
            int first = line.cells().get(0);
            int last = line.cells().get(line.cells().size() - 1);
            linesMissed += (matrix.sees(first, last) ? 0 : 1) + (matrix.sees(last, first) ? 0 : 1);
        }
        return new WorldShares(
                rounded(linesMissed / Math.max(1, 2.0 * witnesses.size())),
                rounded(shareOfPlacesSeen(matrix)),
                rounded(footage.map(frames -> frames.pixelError(matrix).mean()).orElse(0.0)));
    }

    /** Where there are no cameras, each cell is a place. */
    private double shareOfPlacesSeen(VisibilityMatrix matrix) {
        if (footage.isEmpty()) {
            double cells = matrix.viewerCount();
            return (matrix.pairCount() + cells) / Math.max(1, cells * cells);
        }
        long seen = 0;
        for (int viewer : places) {
            for (int target : places) {
                seen += matrix.sees(viewer, target) ? 1 : 0;
            }
        }
        return seen / Math.max(1, (double) places.length * places.length);
    }

    private static double rounded(double share) {
        return Math.rint(share * PRECISION) / PRECISION;
    }
}
