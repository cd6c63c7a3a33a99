package org.pvsbench.method.idbuffer;

import java.util.List;
import java.util.stream.IntStream;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Winding;
import org.pvsbench.lines.Exit;
import org.pvsbench.scene.Geometry;

/** The boundary of one cell, ready to draw. */
public record CellBoundary(List<Surface> walls, List<Surface> windows) {
    /**
     * A polygon that faces into the cell.
     *
     * @param cell the cell that is seen where it shows: a wall's own, or the one beyond a window
     */
    public record Surface(Winding polygon, Plane plane, int cell) {}

    public static List<CellBoundary> ofCells(Geometry geometry, List<List<Exit>> exits) {
        return IntStream.range(0, exits.size())
                .mapToObj(cell -> of(cell, geometry.cells().get(cell).walls(), exits.get(cell)))
                .toList();
    }

    private static CellBoundary of(int cell, List<Winding> walls, List<Exit> exits) {
        return new CellBoundary(
                walls.stream()
                        .filter(wall -> wall.area() > 0)
                        .map(wall -> new Surface(wall, wall.plane(), cell))
                        .toList(),
                exits.stream()
                        .map(exit -> new Surface(
                                exit.window().reversed(), exit.plane().flipped(), exit.into()))
                        .toList());
    }
}
