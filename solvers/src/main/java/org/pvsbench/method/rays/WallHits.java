package org.pvsbench.method.rays;

import java.util.List;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Winding;
import org.pvsbench.scene.Cell;

/** Tells a ray that ends on a wall from one that a walk gave up because it grazed the edge of a portal. */
final class WallHits {
    private WallHits() {}

    /** For a ray that enters the cell or starts in it. */
    static boolean areHit(Cell cell, Vector3dc eye, double dx, double dy, double dz) {
        List<Winding> walls = cell.walls();
        for (int i = 0; i < walls.size(); i++) {
            if (isHit(walls.get(i), eye, dx, dy, dz)) {
                return true;
            }
        }
        return false;
    }

    /** A ray meets the front of a polygon when it has the same side of every edge. */
    private static boolean isHit(Winding wall, Vector3dc eye, double dx, double dy, double dz) {
        for (int before = wall.size() - 1, i = 0; i < wall.size(); before = i++) {
            double ax = wall.x(before) - eye.x();
            double ay = wall.y(before) - eye.y();
            double az = wall.z(before) - eye.z();
            double bx = wall.x(i) - eye.x();
            double by = wall.y(i) - eye.y();
            double bz = wall.z(i) - eye.z();
            if (dx * (ay * bz - az * by) + dy * (az * bx - ax * bz) + dz * (ax * by - ay * bx) > 0) {
                return false;
            }
        }
        return true;
    }
}
