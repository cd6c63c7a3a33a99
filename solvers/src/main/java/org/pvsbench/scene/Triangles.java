package org.pvsbench.scene;

import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.pvsbench.geometry.Box;

/**
 * A soup of triangles, numbered from 0 in the order of their file, each belonging to an object. Vertices are as the
 * file gives them, so two may lie at one place. A triangle with no area keeps its number.
 */
public final class Triangles {
    private final double[] positions;
    private final int[] corners;
    private final int[] objects;
    private final List<String> objectNames;
    private final Box bounds;
    private volatile @Nullable String hash;

    /**
     * Takes the arrays over without a copy, since they may fill much of the heap: the caller must not change them.
     *
     * @param positions x, y and z of each vertex
     * @param corners three vertices for each triangle
     * @param objects for each triangle, an index into {@code objectNames}
     */
    public Triangles(double[] positions, int[] corners, int[] objects, List<String> objectNames) {
        if (positions.length % 3 != 0 || corners.length != 3L * objects.length) {
            throw new IllegalArgumentException("a vertex needs three coordinates, and a triangle three corners");
        }
        this.positions = positions;
        this.corners = corners;
        this.objects = objects;
        this.objectNames = List.copyOf(objectNames);
        this.bounds = boundsOfCorners();
    }

    private Box boundsOfCorners() {
        Vector3d min = Box.EMPTY.min();
        Vector3d max = Box.EMPTY.max();
        Vector3d point = new Vector3d();
        for (int vertex : corners) {
            point.set(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
            min.min(point);
            max.max(point);
        }
        return new Box(min.x, min.y, min.z, max.x, max.y, max.z);
    }

    public int count() {
        return objects.length;
    }

    public int vertexCount() {
        return positions.length / 3;
    }

    /** The vertex at the triangle's corner 0, 1 or 2. */
    public int vertex(int triangle, int corner) {
        return corners[3 * triangle + corner];
    }

    /** A vertex's x, y or z, for the axis 0, 1 or 2. */
    public double coordinate(int vertex, int axis) {
        return positions[3 * vertex + axis];
    }

    /** Writes the triangle's corner 0, 1 or 2 into {@code destination}, and returns that. */
    public Vector3d corner(int triangle, int corner, Vector3d destination) {
        int first = 3 * vertex(triangle, corner);
        return destination.set(positions[first], positions[first + 1], positions[first + 2]);
    }

    public double area(int triangle) {
        return areaVector(triangle).length();
    }

    /** Points out of the triangle's front, and is as long as its area. */
    public Vector3d areaVector(int triangle) {
        Vector3d apex = corner(triangle, 0, new Vector3d());
        Vector3d first = corner(triangle, 1, new Vector3d()).sub(apex);
        return first.cross(corner(triangle, 2, new Vector3d()).sub(apex)).mul(0.5);
    }

    /** An index into {@link #objectNames()}. */
    public int objectOf(int triangle) {
        return objects[triangle];
    }

    public List<String> objectNames() {
        return objectNames;
    }

    /** Identifies the triangles' shapes and objects. It is worked out once, since that reads the whole mesh. */
    public String hash() {
        String known = hash;
        if (known == null) {
            known = SceneHash.of(this);
            hash = known;
        }
        return known;
    }

    /** The box around the triangles. Vertices that none uses do not count. */
    public Box bounds() {
        return bounds;
    }
}
