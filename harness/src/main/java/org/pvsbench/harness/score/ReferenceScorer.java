package org.pvsbench.harness.score;

import java.util.Arrays;
import java.util.Optional;
import org.pvsbench.harness.results.Run;
import org.pvsbench.matrix.Row;
import org.pvsbench.matrix.RunLength;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;

/** Counts pairs and faces against one level's reference. */
final class ReferenceScorer {
    private final VisibilityMatrix reference;
    private final Optional<int[][]> facesOfCells;

    private record FaceCounts(long missed, double drawnPerCell) {}

    ReferenceScorer(Scene scene, VisibilityMatrix reference) {
        this.reference = reference;
        this.facesOfCells = scene.geometry()
                .filter(geometry -> !geometry.faces().isEmpty())
                .map(geometry -> geometry.cells().stream()
                        .map(cell -> cell.faces().stream()
                                .mapToInt(Integer::intValue)
                                .toArray())
                        .toArray(int[][]::new));
    }

    Run.Scores score(VisibilityMatrix matrix) {
        VisibilityMatrix missed = reference.minus(matrix);
        long extraPairs = matrix.minus(reference).pairCount();
        int worstCell = fullestRow(missed);
        Optional<FaceCounts> faces = facesOfCells.map(facesOf -> countFaces(matrix, missed, facesOf));
        return new Run.Scores(
                matrix.pairCount(),
                missed.pairCount(),
                extraPairs,
                reference.pairCount(),
                shareOfReference(missed.pairCount()),
                shareOfReference(extraPairs),
                missed.pairCount() == 0 ? null : worstCell,
                missed.pairCount() == 0 ? 0 : missed.pairCount(worstCell),
                faces.map(FaceCounts::missed).orElse(null),
                faces.map(FaceCounts::drawnPerCell).orElse(null),
                RunLength.size(matrix));
    }

    /** An empty reference counts as one pair, so that extras against it do not read as none. */
    private double shareOfReference(long pairs) {
        return (double) pairs / Math.max(1, reference.pairCount());
    }

    private static int fullestRow(VisibilityMatrix matrix) {
        int fullest = 0;
        for (int cell = 1; cell < matrix.viewerCount(); cell++) {
            if (matrix.pairCount(cell) > matrix.pairCount(fullest)) {
                fullest = cell;
            }
        }
        return fullest;
    }

    private static FaceCounts countFaces(VisibilityMatrix matrix, VisibilityMatrix missedPairs, int[][] facesOf) {
        FaceTally tally = new FaceTally(facesOf);
        long missed = 0;
        long drawn = 0;
        for (int viewer = 0; viewer < matrix.viewerCount(); viewer++) {
            drawn += tally.countNew(viewer, matrix.targetsOf(viewer));
            missed += tally.countNew(viewer, missedPairs.targetsOf(viewer));
        }
        return new FaceCounts(missed, (double) drawn / matrix.viewerCount());
    }

    /** Counts each face once for a viewer. Marking it with the viewer's number spares clearing the marks in between. */
    private static final class FaceTally {
        private final int[][] facesOf;
        private final int[] lastViewer;

        FaceTally(int[][] facesOf) {
            this.facesOf = facesOf;
            lastViewer = new int
                    [Arrays.stream(facesOf).flatMapToInt(Arrays::stream).max().orElse(-1) + 1];
            Arrays.fill(lastViewer, -1);
        }

        int countNew(int viewer, Row cells) {
            int count = 0;
            for (int cell = cells.next(0); cell >= 0; cell = cells.next(cell + 1)) {
                for (int face : facesOf[cell]) {
                    count += lastViewer[face] == viewer ? 0 : 1;
                    lastViewer[face] = viewer;
                }
            }
            return count;
        }
    }
}
