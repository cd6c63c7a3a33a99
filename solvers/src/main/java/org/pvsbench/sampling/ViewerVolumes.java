package org.pvsbench.sampling;

import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Scene;
import org.pvsbench.scene.ViewCell;

/** How much room there is for an eye in each viewer of a scene. */
public final class ViewerVolumes {

    private ViewerVolumes() {}

    /** A flat view cell has none, and neither has sky, nor any cell of a level whose shapes are not known. */
    public static double[] of(Scene scene) {
        return scene.mesh()
                .map(mesh -> mesh.cells().stream().mapToDouble(ViewCell::volume).toArray())
                .or(() -> scene.geometry().map(ViewerVolumes::ofCells))
                .orElseGet(() -> new double[scene.shape().viewerCount()]);
    }

    private static double[] ofCells(Geometry geometry) {
        return geometry.cells().stream()
                .mapToDouble(cell ->
                        cell.sky() || cell.corners().isEmpty() ? 0 : new CellInterior(cell, geometry.unit()).volume())
                .toArray();
    }
}
