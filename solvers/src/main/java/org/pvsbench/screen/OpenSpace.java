package org.pvsbench.screen;

import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Geometry;

/** Where a camera may stand: at least δ inside a cell that is not sky, and in no solid leaf. */
final class OpenSpace {
    /** Cells fill a fair share of their boxes, so this many misses in a row mean that there is no room. */
    private static final int MOST_ATTEMPTS = 100_000;

    private final Geometry geometry;
    private final double[] volumeUpToCell;

    OpenSpace(Geometry geometry) {
        this.geometry = geometry;
        volumeUpToCell = new double[geometry.cells().size()];
        double volume = 0;
        for (int index = 0; index < volumeUpToCell.length; index++) {
            Cell cell = geometry.cells().get(index);
            Vector3d size = cell.bounds().size();
            volume += cell.sky() || cell.bounds().isEmpty() ? 0 : size.x * size.y * size.z;
            volumeUpToCell[index] = volume;
        }
    }

    /** The point's cell if a camera may stand there, else {@link BspTree#NO_CELL}. */
    int cellAt(Vector3dc point) {
        int index = geometry.cellAt(point.x(), point.y(), point.z());
        if (index == BspTree.NO_CELL
                || geometry.tree().leafAt(point.x(), point.y(), point.z()).solid()) {
            return BspTree.NO_CELL;
        }
        Cell cell = geometry.cells().get(index);
        return cell.sky() || cell.depthOf(point) < Tolerances.CLEARANCE ? BspTree.NO_CELL : index;
    }

    boolean holds(Vector3dc point) {
        return cellAt(point) != BspTree.NO_CELL;
    }

    /** Uniform by volume: a cell is drawn by the volume of its box, and a point of the box is kept if it is that cell's. */
    Optional<Vector3d> randomPoint(SplittableRandom random) {
        double total = volumeUpToCell.length == 0 ? 0 : volumeUpToCell[volumeUpToCell.length - 1];
        for (int attempt = 0; total > 0 && attempt < MOST_ATTEMPTS; attempt++) {
            int found = Arrays.binarySearch(volumeUpToCell, total * random.nextDouble());
            int cell = found < 0 ? ~found : found;
            Box box = geometry.cells().get(cell).bounds();
            Vector3d point = box.size()
                    .mul(random.nextDouble(), random.nextDouble(), random.nextDouble())
                    .add(box.min());
            if (cellAt(point) == cell) {
                return Optional.of(point);
            }
        }
        return Optional.empty();
    }
}
