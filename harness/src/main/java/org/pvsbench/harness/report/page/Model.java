package org.pvsbench.harness.report.page;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pvsbench.harness.results.ResultsFolder;
import org.pvsbench.harness.results.ResultsFolder.Bounds;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.harness.results.TrialRecord;
import org.pvsbench.harness.results.TrialRecord.Viewpoint;
import org.pvsbench.harness.score.Basis;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;

/**
 * The parts behind one level's 3D view. A matrix is a {@code .pvsz} file. All but the reference hold only where they differ
 * from it, which is far less.
 *
 * @param trials by id: those whose matrix the folder has kept
 */
record Model(
        String shapes,
        String reference,
        @Nullable Certificate certificate,
        Map<String, TrialModel> trials,
        String sightLines) {
    record Certificate(String lower, String upper) {}

    record TrialModel(
            String matrix,
            List<Integer> unsampledCells,
            @Nullable Viewpoint worstCamera) {}

    static @Nullable Model of(ResultsFolder results, StoredLevel level, Basis basis, Parts parts) throws IOException {
        Scene scene = results.scene(level).orElse(null);
        VisibilityMatrix reference = results.reference(level).orElse(null);
        if (scene == null || reference == null) {
            return null;
        }
        Optional<MeshFrame> frame = scene.mesh().map(MeshFrame::of);
        String shapes = parts.addJson(
                frame.isPresent() ? MeshShapes.of(scene.requireMesh(), frame.get(), parts) : LevelShapes.of(scene));
        String referencePart = parts.addMatrix(reference);
        Bounds bounds = basis.isProven() ? results.bounds(level).orElse(null) : null;
        Certificate certificate = bounds == null
                ? null
                : new Certificate(
                        parts.addMatrix(bounds.lower().xor(reference)),
                        parts.addMatrix(bounds.upper().xor(reference)));

        Map<String, TrialModel> trials = new LinkedHashMap<>();
        for (Run run : results.runsOf(level)) {
            VisibilityMatrix matrix = results.matrix(run).orElse(null);
            TrialRecord details = results.details(run).orElse(null);
            if (matrix != null && details != null) {
                Viewpoint stored = details.worstCamera();
                Viewpoint worst =
                        stored != null && frame.isPresent() ? frame.get().camera(stored) : stored;
                trials.put(
                        run.trial(),
                        new TrialModel(parts.addMatrix(matrix.xor(reference)), details.unsampledCells(), worst));
            }
        }
        List<?> lines = frame.isPresent()
                ? MeshLine.allOf(results, level, scene.requireMesh(), frame.get())
                : LevelLine.allOf(results, level, scene.graph(), basis);
        return new Model(shapes, referencePart, certificate, trials, parts.addJson(lines));
    }
}
