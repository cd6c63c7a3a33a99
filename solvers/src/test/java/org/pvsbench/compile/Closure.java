package org.pvsbench.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.pvsbench.csg.Regions;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.geometry.Winding;
import org.pvsbench.level.partition.ConvexRegion;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Scene;

/** Checks that hold for every compiled scene. */
public final class Closure {
    private Closure() {}

    /** By the divergence theorem, the area vectors of a closed boundary cancel. */
    public static void assertPortalsAndWallsCloseEachCell(Scene scene) {
        for (int index = 0; index < scene.cellCount(); index++) {
            Cell cell = scene.requireGeometry().cells().get(index);
            List<Winding> boundary = new ArrayList<>(cell.walls());
            for (int portal : scene.graph().portalsOf(index)) {
                boundary.add(scene.graph()
                        .portals()
                        .get(portal)
                        .leaving(index)
                        .winding()
                        .reversed());
            }
            Vector3d sum = new Vector3d();
            boundary.forEach(polygon -> sum.add(polygon.areaVector()));
            double area = boundary.stream().mapToDouble(Winding::area).sum();
            double whole = Regions.clip(ConvexRegion.of(cell.bounds().grown(1)), cell.halfSpaces()).facets().stream()
                    .mapToDouble(facet -> facet.polygon().area())
                    .sum();
            double slack = Tolerances.CLEARANCE * cell.bounds().size().length();
            assertThat(sum.length()).as("gap in cell %d", index).isLessThan(slack);
            assertThat(area).as("boundary of cell %d", index).isCloseTo(whole, within(slack));
        }
    }

    /** With no detail, what a cell lists must cover its walls and nothing else. */
    public static void assertFacesCoverWalls(Scene scene) {
        Geometry geometry = scene.requireGeometry();
        for (Cell cell : geometry.cells()) {
            double drawn = 0;
            for (int face : cell.faces()) {
                Winding share = geometry.faces().get(face).polygons().get(0);
                for (Plane side : cell.halfSpaces()) {
                    share = share == null ? null : share.clip(side, Tolerances.ON_PLANE);
                }
                drawn += share == null ? 0 : share.area();
            }
            double slack = Tolerances.CLEARANCE * cell.bounds().size().length();
            assertThat(drawn)
                    .isCloseTo(cell.walls().stream().mapToDouble(Winding::area).sum(), within(slack));
        }
    }
}
