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

    /** The end's coordinates, rounded. */
    public Vector3d end(Triangles triangles) {
        return triangles
                .corner(triangle, 0, new Vector3d())
                .mul(1 - u - v)
                .fma(u, triangles.corner(triangle, 1, new Vector3d()))
                .fma(v, triangles.corner(triangle, 2, new Vector3d()));
    }
}
