package org.pvsbench.matrix;

import java.io.Serializable;

/**
 * How many viewers and targets a matrix has.
 *
 * @param isSquare whether the viewers are themselves the targets, as a level's cells are. Each then sees itself, and
 *     that pair is not counted. A mesh's matrix is never square, even with as many view cells as triangles.
 */
public record MatrixShape(int viewerCount, int targetCount, boolean isSquare) implements Serializable {
    public MatrixShape {
        if (viewerCount < 0 || targetCount < 0 || (isSquare && viewerCount != targetCount)) {
            throw new IllegalArgumentException("no matrix has " + viewerCount + " viewers and " + targetCount
                    + " targets" + (isSquare ? " and is square" : ""));
        }
    }

    public static MatrixShape square(int cellCount) {
        return new MatrixShape(cellCount, cellCount, true);
    }

    public static MatrixShape of(int viewerCount, int targetCount) {
        return new MatrixShape(viewerCount, targetCount, false);
    }

    /** How many pairs would be counted if every viewer saw every target. */
    public long possiblePairs() {
        return (long) viewerCount * (isSquare ? targetCount - 1 : targetCount);
    }

    @Override
    public String toString() {
        return isSquare ? viewerCount + " cells" : viewerCount + " viewers by " + targetCount + " targets";
    }
}
