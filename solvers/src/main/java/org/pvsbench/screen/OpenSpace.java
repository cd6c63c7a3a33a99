package org.pvsbench.screen;

import org.joml.Vector3dc;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Geometry;

/** Where a camera may stand: at least δ inside a cell that is not sky, and in no solid leaf. */
record OpenSpace(Geometry geometry) {
    /** The point's cell if a camera may stand there, else {@link BspTree#NO_CELL}. */
    int cellAt(Vector3dc point) {
        int index = geometry.cellAt(point);
        if (index == BspTree.NO_CELL
                || geometry.tree().leafAt(point.x(), point.y(), point.z()).solid()) {
            return BspTree.NO_CELL;
        }
        Cell cell = geometry.cells().get(index);
        return cell.sky() || cell.depthOf(point) < geometry.standOff() ? BspTree.NO_CELL : index;
    }

    boolean holds(Vector3dc point) {
        return cellAt(point) != BspTree.NO_CELL;
    }
}
