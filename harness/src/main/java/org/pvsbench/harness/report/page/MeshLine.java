package org.pvsbench.harness.report.page;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pvsbench.harness.results.ResultsFolder;
import org.pvsbench.harness.results.Run;
import org.pvsbench.harness.results.StoredLevel;
import org.pvsbench.harness.results.certificate.MeshWitnessCsv;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.MeshWitness;

/** A witness of the certificate, which answers "Why?" on a mesh. */
record MeshLine(int viewer, int triangle, List<Float> ends) {
    /** The witnesses of triangles that most trials miss are the last to be left out. */
    static List<MeshLine> allOf(ResultsFolder results, StoredLevel level, Mesh mesh, MeshFrame frame)
            throws IOException {
        Optional<Path> stored = results.witnesses(level);
        if (stored.isEmpty()) {
            return List.of();
        }
        List<VisibilityMatrix> trials = new ArrayList<>();
        for (Run run : results.runsOf(level)) {
            results.matrix(run).ifPresent(trials::add);
        }
        return Allowance.LINES_CARRIED
                .choose(MeshWitnessCsv.read(stored.get()), witness -> mostMiss(trials, witness), results)
                .stream()
                .map(witness -> new MeshLine(
                        witness.viewer(),
                        witness.triangle(),
                        frame.coordinates(List.of(witness.start(), witness.end(mesh.triangles())))))
                .toList();
    }

    private static boolean mostMiss(List<VisibilityMatrix> trials, MeshWitness witness) {
        long finders = trials.stream()
                .filter(trial -> trial.sees(witness.viewer(), witness.triangle()))
                .count();
        return 2 * finders <= trials.size();
    }
}
