package org.pvsbench.method.idbuffer;

import java.util.List;
import java.util.stream.IntStream;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Winding;
import org.pvsbench.lines.Opening;
import org.pvsbench.scene.Geometry;

/** The boundary of one cell, ready to draw. */
public record CellBoundary(List<Surface> walls, List<Surface> windows) {
    /**
     * A polygon that faces into the cell.
     *
     * @param cell the cell that is seen where it shows: a wall's own, or the one beyond a window
     */
    public record Surface(Winding polygon, Plane plane, int cell) {}

    public static List<CellBoundary> ofCells(Geometry geometry, List<List<Opening>> openings) {
        return IntStream.range(0, openings.size())
                .mapToObj(cell -> of(cell, geometry.cells().get(cell).walls(), openings.get(cell)))
                .toList();
    }

    private static CellBoundary of(int cell, List<Winding> walls, List<Opening> openings) {
        return new CellBoundary(
                walls.stream()
                        .filter(wall -> wall.area() > 0)
                        .map(wall -> new Surface(wall, wall.plane(), cell))
                        .toList(),
                openings.stream()
                        .map(opening -> new Surface(
                                opening.window().reversed(), opening.plane().flipped(), opening.beyond()))
                        .toList());
    }
}
