package org.pvsbench.trace;

import org.joml.Vector3d;
import org.pvsbench.geometry.Box;
import org.pvsbench.scene.Triangles;

/**
 * The coordinates in which the tree keeps its floats. The triangles' mean is the origin, where floats are finest, and
 * all of them lie between -1 and 1. So the floats, and with them the tree, are all but the same wherever the mesh lies
 * and whatever its unit.
 */
final class TreeSpace {
    private final double[] centre = new double[3];

    final double scale;

    TreeSpace(Triangles triangles) {
        for (int triangle = 0; triangle < triangles.count(); triangle++) {
            for (int axis = 0; axis < 3; axis++) {
                centre[axis] += triangles.coordinate(triangles.vertex(triangle, 0), axis) / triangles.count();
            }
        }
        Box bounds = triangles.bounds();
        Vector3d size = bounds.isEmpty() ? new Vector3d() : bounds.size();
        double longest = size.get(size.maxComponent());
        scale = longest > 0 ? 1 / longest : 1;
    }

    double fromMesh(double coordinate, int axis) {
        return (coordinate - centre[axis]) * scale;
    }

    double toMesh(float coordinate, int axis) {
        return coordinate / scale + centre[axis];
    }
}
