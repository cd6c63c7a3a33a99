package org.pvsbench.scene;

import java.util.List;
import java.util.function.Supplier;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.geometry.Winding;

/**
 * All of a level's shape beyond its portals. A bare portal file has none.
 *
 * @param bounds where the level ends: no cell reaches beyond
 * @param unit the level's {@link PortalGraph#unit() working unit}
 */
public record Geometry(List<Cell> cells, List<Face> faces, BspTree tree, Box bounds, double unit) {
    public Geometry {
        cells = cells instanceof DeferredList ? cells : List.copyOf(cells);
        faces = List.copyOf(faces);
    }

    /** The cells get their corners and walls only when one is asked for, which a flood never does. */
    public static Geometry withCellsOnDemand(
            int cellCount, Supplier<List<Cell>> cells, List<Face> faces, BspTree tree, Box bounds, double unit) {
        return new Geometry(new DeferredList<>(cellCount, cells), faces, tree, bounds, unit);
    }

    /** Makes now what would be made on demand, so that its cost falls outside a timed run. */
    public void complete() {
        if (cells instanceof DeferredList<Cell> deferred) {
            deferred.make();
        }
    }

    Geometry scaled(double factor) {
        return new Geometry(
                cells.stream().map(cell -> cell.scaled(factor)).toList(),
                faces.stream()
                        .map(face -> new Face(Winding.scaled(face.polygons(), factor)))
                        .toList(),
                tree.scaled(factor),
                bounds.scaled(factor),
                unit * factor);
    }

    /** How far inside its cell a sample point or a camera stays: the level's usual δ. */
    public double standOff() {
        return Tolerances.CLEARANCE * unit;
    }

    /** The point's cell, or {@link BspTree#NO_CELL}. */
    public int cellAt(double x, double y, double z) {
        return bounds.contains(x, y, z) ? tree.leafAt(x, y, z).cell() : BspTree.NO_CELL;
    }

    public int cellAt(Vector3dc point) {
        return cellAt(point.x(), point.y(), point.z());
    }
}
