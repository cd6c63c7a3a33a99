package org.pvsbench.harness.score;

import java.util.Optional;
import org.pvsbench.harness.results.ResultsFolder.Bounds;
import org.pvsbench.harness.results.Run;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.sampling.ViewerVolumes;
import org.pvsbench.scene.Scene;

/** Takes every measure of a matrix that rests on one level's reference or certificate. */
public final class CountScorer {
    private final ReferenceScorer againstReference;
    private final Optional<ProvenScorer> againstCertificate;
    private final ViewerScorer overViewers;
    private final Optional<CoverageScorer> ofMesh;

    public CountScorer(Scene scene, VisibilityMatrix reference, Optional<Bounds> certificate) {
        againstReference = new ReferenceScorer(scene, reference);
        againstCertificate = certificate.map(bounds -> new ProvenScorer(scene, bounds));
        Bounds basis = certificate.orElseGet(() -> new Bounds(reference, reference));
        overViewers = new ViewerScorer(basis, ViewerVolumes.of(scene));
        ofMesh = scene.mesh().map(mesh -> new CoverageScorer(mesh.triangles(), basis));
    }

    public Run.Counts score(VisibilityMatrix matrix) {
        return new Run.Counts(
                againstReference.score(matrix),
                againstCertificate.map(scorer -> scorer.score(matrix)).orElse(null),
                overViewers.score(matrix),
                ofMesh.map(scorer -> scorer.byObjects(matrix)).orElse(null),
                ofMesh.map(scorer -> scorer.byArea(matrix)).orElse(null));
    }
}
