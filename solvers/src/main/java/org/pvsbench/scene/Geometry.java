package org.pvsbench.scene;

import java.util.List;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Box;

/**
 * All of a level's shape beyond its portals. A bare portal file has none.
 *
 * @param bounds where the level ends: no cell reaches beyond
 */
public record Geometry(List<Cell> cells, List<Face> faces, BspTree tree, Box bounds) {
    public Geometry {
        cells = List.copyOf(cells);
        faces = List.copyOf(faces);
    }

    /** The point's cell, or {@link BspTree#NO_CELL}. */
    public int cellAt(double x, double y, double z) {
        return bounds.contains(x, y, z) ? tree.leafAt(x, y, z).cell() : BspTree.NO_CELL;
    }

    public int cellAt(Vector3dc point) {
        return cellAt(point.x(), point.y(), point.z());
    }
}
