package org.pvsbench.trace;

import org.joml.Vector3d;
import org.pvsbench.geometry.Box;
import org.pvsbench.scene.Triangles;

/**
 * The coordinates in which the tree keeps its floats. The triangles' mean is the origin, where floats are finest, and
 * all of them lie between -1 and 1. So the tree is as tight far from the mesh's origin, and in any unit, as near it.
 */
final class TreeSpace {
    private final double[] centre = new double[3];

    /** A power of two, so that scaling is exact. */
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
        scale = longest > 0 ? Math.scalb(1.0, -Math.getExponent(longest) - 1) : 1;
    }

    double fromMesh(double coordinate, int axis) {
        return (coordinate - centre[axis]) * scale;
    }

    double toMesh(float coordinate, int axis) {
        return coordinate / scale + centre[axis];
    }
}
