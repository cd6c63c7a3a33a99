package org.pvsbench.harness.score;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.pvsbench.harness.results.ResultsFolder.Bounds;
import org.pvsbench.harness.results.Run;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Triangles;

/** Measures the errors on a mesh in objects and in area. An object is seen when any one of its triangles is. */
final class CoverageScorer {
    private final Triangles triangles;
    private final double[] areas;
    private final Bounds ofTriangles;
    private final Bounds ofObjects;

    /** Without a certificate, both bounds are the reference. */
    CoverageScorer(Triangles triangles, Bounds bounds) {
        this.triangles = triangles;
        areas = IntStream.range(0, triangles.count())
                .mapToDouble(triangles::area)
                .toArray();
        ofTriangles = bounds;
        ofObjects = new Bounds(objectsOf(bounds.lower()), objectsOf(bounds.upper()));
    }

    Run.ByObjects byObjects(VisibilityMatrix matrix) {
        VisibilityMatrix seen = objectsOf(matrix);
        VisibilityMatrix undecided = ofObjects.undecided();
        return new Run.ByObjects(
                seen.pairCount(),
                ofObjects.lower().pairCount(),
                ofObjects.lower().minus(seen).pairCount(),
                seen.minus(ofObjects.upper()).pairCount(),
                undecided.minus(seen).pairCount(),
                undecided.and(seen).pairCount());
    }

    Run.ByArea byArea(VisibilityMatrix matrix) {
        VisibilityMatrix undecided = ofTriangles.undecided();
        return new Run.ByArea(
                areaOf(matrix),
                areaOf(ofTriangles.lower()),
                areaOf(ofTriangles.lower().minus(matrix)),
                areaOf(matrix.minus(ofTriangles.upper())),
                areaOf(undecided.minus(matrix)),
                areaOf(undecided.and(matrix)));
    }

    private VisibilityMatrix objectsOf(VisibilityMatrix matrix) {
        return VisibilityMatrix.ofRows(
                matrix.viewerCount(), triangles.objectNames().size(), viewer -> {
                    BitSet objects = new BitSet();
                    matrix.targetsOf(viewer).forEach(triangle -> objects.set(triangles.objectOf(triangle)));
                    return objects;
                });
    }

    private double areaOf(VisibilityMatrix matrix) {
        return IntStream.range(0, matrix.viewerCount())
                .mapToDouble(viewer -> matrix.targetsOf(viewer).stream()
                        .mapToDouble(triangle -> areas[triangle])
                        .sum())
                .sum();
    }
}
