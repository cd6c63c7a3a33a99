package org.pvsbench.level.map;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.joml.Vector3d;
import org.pvsbench.csg.BrushStack;
import org.pvsbench.csg.Material;
import org.pvsbench.csg.Regions;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Winding;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Geometry;

/** Checks that a compiled level came from some brushes: a source is often edited after its last compile. */
final class SameLevel {
    /** Units. Compilers pass over very narrow faces, and so leave a thin wedge of some brushes open. */
    private static final double DEEPEST_INTRUSION = 0.5;

    /** Units. How far behind a wall its brush is sought. */
    private static final double PROBE_DEPTH = 0.05;

    /** A compiler may close a little more than the brushes do. That makes the answer looser, never wrong. */
    private static final double LARGEST_BARE_SHARE = 0.01;

    private SameLevel() {}

    /** What tells the two apart, if anything does. */
    static Optional<String> difference(BrushStack source, Geometry level) {
        double wallArea = 0;
        double bareArea = 0;
        for (Cell cell : level.cells()) {
            if (cell.sky() || cell.corners().isEmpty()) {
                continue;
            }
            Optional<Vector3d> intrusion = intrusion(source, cell, DEEPEST_INTRUSION);
            if (intrusion.isPresent()) {
                Vector3d at = intrusion.get();
                return Optional.of(
                        String.format(Locale.ROOT, "a brush stands in open space at %.0f %.0f %.0f", at.x, at.y, at.z));
            }
            for (Winding wall : cell.walls()) {
                wallArea += wall.area();
                bareArea += isBare(source, wall) ? wall.area() : 0;
            }
        }
        return bareArea > LARGEST_BARE_SHARE * wallArea
                ? Optional.of(
                        String.format(Locale.ROOT, "%.0f%% of the walls have no brush", 100 * bareArea / wallArea))
                : Optional.empty();
    }

    /** A point more than {@code depth} inside the cell that a sealing brush holds, if there is one. */
    static Optional<Vector3d> intrusion(BrushStack source, Cell cell, double depth) {
        List<Plane> core =
                cell.halfSpaces().stream().map(side -> side.shifted(depth)).toList();
        return Arrays.stream(source.near(cell.bounds().grown(-depth)))
                .mapToObj(source.brushes()::get)
                .filter(brush -> brush.material().seals())
                .map(brush -> Regions.clip(brush.region(), core))
                .filter(shared -> !shared.isEmpty())
                .findFirst()
                .map(Regions::innerPoint);
    }

    /** A liquid's surface is a wall from inside too, so a brush on either side accounts for it. */
    private static boolean isBare(BrushStack source, Winding wall) {
        Vector3d step = wall.plane().normal().mul(PROBE_DEPTH);
        return source.materialAt(wall.center().sub(step)) == Material.AIR
                && source.materialAt(wall.center().add(step)) == Material.AIR;
    }
}
