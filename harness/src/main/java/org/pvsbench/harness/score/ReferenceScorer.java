package org.pvsbench.harness.score;

import java.util.BitSet;
import java.util.Optional;
import org.pvsbench.harness.results.Run;
import org.pvsbench.matrix.RunLength;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Scene;

/** Counts pairs and faces against one level's reference. */
public final class ReferenceScorer {
    private final VisibilityMatrix reference;
    private final Optional<int[][]> facesOfCells;

    private record FaceCounts(long missed, double drawnPerCell) {}

    public ReferenceScorer(Scene scene, VisibilityMatrix reference) {
        this.reference = reference;
        this.facesOfCells = scene.geometry()
                .filter(geometry -> !geometry.faces().isEmpty())
                .map(geometry -> geometry.cells().stream()
                        .map(cell -> cell.faces().stream()
                                .mapToInt(Integer::intValue)
                                .toArray())
                        .toArray(int[][]::new));
    }

    public Run.Scores score(VisibilityMatrix matrix) {
        VisibilityMatrix missed = reference.minus(matrix);
        long extraPairs = matrix.minus(reference).pairCount();
        int worstCell = fullestRow(missed);
        Optional<FaceCounts> faces = facesOfCells.map(facesOf -> countFaces(matrix, facesOf));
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
        for (int cell = 1; cell < matrix.cellCount(); cell++) {
            if (matrix.pairCount(cell) > matrix.pairCount(fullest)) {
                fullest = cell;
            }
        }
        return fullest;
    }

    private FaceCounts countFaces(VisibilityMatrix matrix, int[][] facesOf) {
        long missed = 0;
        long drawn = 0;
        for (int viewer = 0; viewer < matrix.cellCount(); viewer++) {
            BitSet shown = facesOf(matrix.row(viewer), facesOf);
            BitSet due = facesOf(reference.row(viewer), facesOf);
            due.andNot(shown);
            missed += due.cardinality();
            drawn += shown.cardinality();
        }
        return new FaceCounts(missed, (double) drawn / matrix.cellCount());
    }

    private static BitSet facesOf(BitSet cells, int[][] facesOf) {
        BitSet faces = new BitSet();
        for (int cell = cells.nextSetBit(0); cell >= 0; cell = cells.nextSetBit(cell + 1)) {
            for (int face : facesOf[cell]) {
                faces.set(face);
            }
        }
        return faces;
    }
}
