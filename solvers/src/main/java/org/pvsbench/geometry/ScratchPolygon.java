package org.pvsbench.geometry;

/**
 * A convex polygon that is loaded, cut by planes through the origin and loaded again without allocating. With an eye at
 * the origin, such planes bound what it sees.
 */
public final class ScratchPolygon {
    private double[] xyz = new double[48];
    private double[] spare = new double[48];
    private double[] distances = new double[16];
    private int size;

    public int size() {
        return size;
    }

    public double x(int point) {
        return xyz[3 * point];
    }

    public double y(int point) {
        return xyz[3 * point + 1];
    }

    public double z(int point) {
        return xyz[3 * point + 2];
    }

    /** Makes room for that many points, each of which must then be {@link #set}. */
    public void resize(int points) {
        if (xyz.length < 3 * points) {
            xyz = new double[6 * points];
        }
        size = points;
    }

    public void set(int point, double x, double y, double z) {
        xyz[3 * point] = x;
        xyz[3 * point + 1] = y;
        xyz[3 * point + 2] = z;
    }

    /**
     * Keeps the part that the normal points to, and tells whether any of it lies beyond the tolerance. If none does,
     * the polygon must be loaded anew. Two polygons that share an edge cut it at the very same point.
     */
    public boolean clip(double nx, double ny, double nz, double tolerance) {
        if (distances.length < size) {
            distances = new double[2 * size];
        }
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < size; i++) {
            double distance = nx * x(i) + ny * y(i) + nz * z(i);
            distances[i] = distance;
            least = Math.min(least, distance);
            most = Math.max(most, distance);
        }
        if (most > tolerance && least < -tolerance) {
            cut(tolerance);
        }
        return most > tolerance;
    }

    private void cut(double tolerance) {
        if (spare.length < 6 * size) {
            spare = new double[12 * size];
        }
        int length = 0;
        for (int previous = size - 1, i = 0; i < size; previous = i++) {
            if (distances[previous] > tolerance && distances[i] < -tolerance) {
                length = addBetween(previous, i, length);
            } else if (distances[previous] < -tolerance && distances[i] > tolerance) {
                length = addBetween(i, previous, length);
            }
            if (distances[i] >= -tolerance) {
                spare[length++] = x(i);
                spare[length++] = y(i);
                spare[length++] = z(i);
            }
        }
        double[] old = xyz;
        xyz = spare;
        spare = old;
        size = length / 3;
    }

    private int addBetween(int kept, int dropped, int length) {
        double share = distances[kept] / (distances[kept] - distances[dropped]);
        spare[length] = x(kept) + share * (x(dropped) - x(kept));
        spare[length + 1] = y(kept) + share * (y(dropped) - y(kept));
        spare[length + 2] = z(kept) + share * (z(dropped) - z(kept));
        return length + 3;
    }
}
