package org.pvsbench.scene;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A segment that proves a triangle visible from a view cell. Its end is given by weights, not coordinates, so that it
 * lies exactly in the triangle: {@code (1 - u - v)} times corner 0, {@code u} times corner 1 and {@code v} times corner
 * 2.
 *
 * @param start a point of the cell
 */
public record MeshWitness(int viewer, int triangle, Vector3dc start, double u, double v) {
    public MeshWitness {
        start = new Vector3d(start);
    }
}
