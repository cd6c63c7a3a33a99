package org.pvsbench.scene;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Winding;

/**
 * The shape of a convex open region that has one row of the PVS.
 *
 * @param halfSpaces the cell lies in front of each
 * @param corners the corners of that convex region
 * @param walls the boundary that is not portal, each piece facing into the cell
 * @param faces indices into {@link Geometry#faces()} of what the game draws for this cell
 * @param sky whether the cell is sky, where no camera or walk starts
 */
public record Cell(
        List<Plane> halfSpaces,
        List<Vector3dc> corners,
        Box bounds,
        List<Winding> walls,
        List<Integer> faces,
        boolean sky) {
    public Cell {
        halfSpaces = List.copyOf(halfSpaces);
        corners = List.copyOf(corners);
        walls = List.copyOf(walls);
        faces = List.copyOf(faces);
    }

    Cell scaled(double factor) {
        return new Cell(
                Plane.scaled(halfSpaces, factor),
                corners.stream()
                        .<Vector3dc>map(corner -> corner.mul(factor, new Vector3d()))
                        .toList(),
                bounds.scaled(factor),
                Winding.scaled(walls, factor),
                faces,
                sky);
    }

    /** How far inside the nearest side the point lies; negative outside. */
    public double depthOf(Vector3dc point) {
        double depth = Double.POSITIVE_INFINITY;
        for (Plane side : halfSpaces) {
            depth = Math.min(depth, side.distance(point));
        }
        return depth;
    }
}
