package org.pvsbench.method.portalvertex;

import java.util.List;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Winding;
import org.pvsbench.lines.Opening;

/** An opening with a sphere around its window, which most beams miss. */
record Exit(int beyond, Plane plane, Winding window, Vector3dc middle, double radius) {
    static Exit[][] ofCells(List<List<Opening>> openings) {
        return openings.stream()
                .map(cell -> cell.stream().map(Exit::of).toArray(Exit[]::new))
                .toArray(Exit[][]::new);
    }

    private static Exit of(Opening opening) {
        Vector3dc middle = opening.window().center();
        double radius = opening.window().points().stream()
                .mapToDouble(middle::distance)
                .max()
                .orElseThrow();
        return new Exit(opening.beyond(), opening.plane(), opening.window(), middle, radius);
    }
}
