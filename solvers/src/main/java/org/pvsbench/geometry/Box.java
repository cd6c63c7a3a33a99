package org.pvsbench.geometry;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An axis-aligned box. */
public record Box(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
    private static final double FAR = Double.POSITIVE_INFINITY;

    /** Holds no point, and changes no box that it is joined with. */
    public static final Box EMPTY = new Box(FAR, FAR, FAR, -FAR, -FAR, -FAR);

    public static Box around(Iterable<? extends Vector3dc> points) {
        Vector3d min = new Vector3d(FAR);
        Vector3d max = new Vector3d(-FAR);
        for (Vector3dc point : points) {
            min.min(point);
            max.max(point);
        }
        return between(min, max);
    }

    private static Box between(Vector3d min, Vector3d max) {
        return new Box(min.x, min.y, min.z, max.x, max.y, max.z);
    }

    public Vector3d min() {
        return new Vector3d(minX, minY, minZ);
    }

    public Vector3d max() {
        return new Vector3d(maxX, maxY, maxZ);
    }

    public Vector3d center() {
        return min().add(max()).mul(0.5);
    }

    public Vector3d size() {
        return max().sub(min());
    }

    /** The largest size of any coordinate in the box, which decides how coarsely doubles round there. */
    public double reach() {
        Vector3d farthest = min().absolute().max(max().absolute());
        return isEmpty() ? 0 : farthest.get(farthest.maxComponent());
    }

    public Box scaled(double factor) {
        return between(min().mul(factor), max().mul(factor));
    }

    public boolean isEmpty() {
        return minX > maxX || minY > maxY || minZ > maxZ;
    }

    public Box union(Box other) {
        return between(min().min(other.min()), max().max(other.max()));
    }

    public Box grown(double margin) {
        return new Box(minX - margin, minY - margin, minZ - margin, maxX + margin, maxY + margin, maxZ + margin);
    }

    public boolean contains(double x, double y, double z) {
        return x >= minX && x <= maxX && y >= minY && y <= maxY && z >= minZ && z <= maxZ;
    }

    /** Touching counts. */
    public boolean intersects(Box other) {
        return minX <= other.maxX
                && other.minX <= maxX
                && minY <= other.maxY
                && other.minY <= maxY
                && minZ <= other.maxZ
                && other.minZ <= maxZ;
    }

    /** The six sides, facing inwards. */
    public List<Plane> halfSpaces() {
        return List.of(
                new Plane(1, 0, 0, minX),
                new Plane(-1, 0, 0, -maxX),
                new Plane(0, 1, 0, minY),
                new Plane(0, -1, 0, -maxY),
                new Plane(0, 0, 1, minZ),
                new Plane(0, 0, -1, -maxZ));
    }
}
