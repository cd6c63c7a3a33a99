package org.pvsbench.harness.report.page;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pvsbench.geometry.Plane;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Scene;

/**
 * A level as the page draws it. The cells of a bare portal file have no walls.
 *
 * @param unit its working unit, which sets the pace of the cameras
 * @param faces the polygons of each
 */
record LevelShapes(
        double unit,
        List<CellShape> cells,
        List<PortalShape> portals,
        List<List<List<Double>>> faces,
        @Nullable BspTree tree) {
    record CellShape(List<List<Double>> walls, List<Integer> faces, boolean sky) {}

    record PortalShape(int back, int front, List<Double> points, Plane plane) {}

    static LevelShapes of(Scene scene) {
        Rounded rounded = new Rounded(scene.graph().unit());
        List<PortalShape> portals = scene.graph().portals().stream()
                .map(portal ->
                        new PortalShape(portal.back(), portal.front(), rounded.of(portal.winding()), portal.plane()))
                .toList();
        Geometry geometry = scene.geometry().orElse(null);
        if (geometry == null) {
            return new LevelShapes(
                    scene.graph().unit(),
                    Collections.nCopies(scene.cellCount(), new CellShape(List.of(), List.of(), false)),
                    portals,
                    List.of(),
                    null);
        }
        return new LevelShapes(
                scene.graph().unit(),
                geometry.cells().stream()
                        .map(cell -> new CellShape(rounded.all(cell.walls()), cell.faces(), cell.sky()))
                        .toList(),
                portals,
                geometry.faces().stream()
                        .map(face -> rounded.all(face.polygons()))
                        .toList(),
                geometry.tree());
    }
}
