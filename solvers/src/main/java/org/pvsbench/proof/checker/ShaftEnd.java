package org.pvsbench.proof.checker;

import java.util.ArrayList;
import java.util.List;

/**
 * One end of a shaft: a convex polygon or a box. The true piece is defined by exact operations on the scene's numbers.
 * These doubles stand for its corners, and {@link #error} bounds how far off each coordinate is, with room left for the
 * rounding of a dot product.
 */
public final class ShaftEnd {
    /** A place on a polygon's outline is the number of a corner times this, plus a share of the edge that follows. */
    public static final int PLACES_PER_EDGE = 1 << 24;

    public static final int MOST_CORNERS = 64;

    private static final int[] BOX_EDGES = {0, 1, 2, 3, 4, 5, 6, 7, 0, 2, 1, 3, 4, 6, 5, 7, 0, 4, 1, 5, 2, 6, 3, 7};

    /** The weights of an inner point. They are uneven, so that it seldom lies in line with a scene's edges. */
    private static final double[] WEIGHTS = {1, 1.0731, 0.9417, 1.0389, 0.9683, 1.0157, 0.9871};

    private final DoublePoint[] corners;
    private final DoublePoint[] normals;
    private final double error;

    private ShaftEnd(DoublePoint[] corners, DoublePoint[] normals, double error) {
        this.corners = corners;
        this.normals = normals;
        this.error = error;
    }

    /** The corners run round the outline, and the first three span its plane. */
    static ShaftEnd polygon(double error, DoublePoint... corners) {
        DoublePoint normal = corners[1].minus(corners[0]).cross(corners[2].minus(corners[0]));
        return new ShaftEnd(corners, new DoublePoint[] {normal}, error);
    }

    /** Bits 0, 1 and 2 of a corner's index tell at which end of each edge it lies. */
    static ShaftEnd box(double error, DoublePoint... corners) {
        DoublePoint first = corners[1].minus(corners[0]);
        DoublePoint second = corners[2].minus(corners[0]);
        DoublePoint third = corners[4].minus(corners[0]);
        return new ShaftEnd(
                corners, new DoublePoint[] {second.cross(third), third.cross(first), first.cross(second)}, error);
    }

    /** The corners of the smallest box along the axes that holds the points. */
    static DoublePoint[] boxAround(DoublePoint... points) {
        DoublePoint min = points[0];
        DoublePoint max = points[0];
        for (DoublePoint point : points) {
            min = min.min(point);
            max = max.max(point);
        }
        DoublePoint[] corners = new DoublePoint[8];
        for (int at = 0; at < corners.length; at++) {
            corners[at] = new DoublePoint(
                    ((at & 1) == 0 ? min : max).x(), ((at & 2) == 0 ? min : max).y(), ((at & 4) == 0 ? min : max).z());
        }
        return corners;
    }

    /** The error that a few operations on these points can make. */
    static double roundingOf(DoublePoint... points) {
        double largest = 0;
        for (DoublePoint point : points) {
            largest = Math.max(largest, point.size());
        }
        return DoublePoint.ROUNDING * largest;
    }

    public boolean isBox() {
        return normals.length > 1;
    }

    public int size() {
        return corners.length;
    }

    public DoublePoint corner(int index) {
        return corners[index];
    }

    public double error() {
        return error;
    }

    int edgeCount() {
        return isBox() ? BOX_EDGES.length / 2 : corners.length;
    }

    DoublePoint edgeStart(int edge) {
        return corners[isBox() ? BOX_EDGES[2 * edge] : edge];
    }

    DoublePoint edge(int edge) {
        return corners[isBox() ? BOX_EDGES[2 * edge + 1] : (edge + 1) % corners.length].minus(edgeStart(edge));
    }

    /** A point near the middle, which is off by at most twice the error. */
    DoublePoint innerPoint() {
        DoublePoint sum = new DoublePoint(0, 0, 0);
        double total = 0;
        for (int corner = 0; corner < Math.min(corners.length, 8); corner++) {
            int index = corners.length > 8 ? corner * corners.length / 8 : corner;
            sum = sum.plus(corners[index].times(WEIGHTS[corner % WEIGHTS.length]));
            total += WEIGHTS[corner % WEIGHTS.length];
        }
        return sum.times(1 / total);
    }

    /** The two parts into which the chord between two places cuts a polygon, or none if there is no such chord. */
    List<ShaftEnd> cut(int from, int to) {
        int outline = corners.length * PLACES_PER_EDGE;
        if (isBox() || corners.length >= MOST_CORNERS || from < 0 || from >= to || to >= outline) {
            return List.of();
        }
        double grown = error + roundingOf(corners);
        return List.of(part(from, to, grown), part(to, from + outline, grown));
    }

    private ShaftEnd part(int from, int to, double grown) {
        List<DoublePoint> part = new ArrayList<>(corners.length + 2);
        part.add(at(from));
        for (int corner = from / PLACES_PER_EDGE + 1; corner * PLACES_PER_EDGE < to; corner++) {
            part.add(corners[corner % corners.length]);
        }
        part.add(at(to));
        return new ShaftEnd(part.toArray(new DoublePoint[0]), normals, grown);
    }

    private DoublePoint at(int place) {
        int edge = place / PLACES_PER_EDGE % corners.length;
        return corners[edge].plus(edge(edge).times((double) (place % PLACES_PER_EDGE) / PLACES_PER_EDGE));
    }

    /** No point of the true piece has a greater dot product with the direction. */
    double reach(DoublePoint direction) {
        double most = Double.NEGATIVE_INFINITY;
        for (DoublePoint corner : corners) {
            most = Math.max(most, direction.dot(corner));
        }
        return most + direction.size() * error + Double.MIN_NORMAL;
    }

    /** True only if the true pieces share no point. Any direction that parts them proves it, however it was found. */
    boolean isApartFrom(ShaftEnd other) {
        for (DoublePoint normal : normals) {
            if (isPartedFrom(other, normal)) {
                return true;
            }
        }
        for (DoublePoint normal : other.normals) {
            if (isPartedFrom(other, normal)) {
                return true;
            }
        }
        for (int mine = 0; mine < edgeCount(); mine++) {
            for (int theirs = 0; theirs < other.edgeCount(); theirs++) {
                if (isPartedFrom(other, edge(mine).cross(other.edge(theirs)))) {
                    return true;
                }
            }
        }
        return isPartedFrom(other, corners[0].minus(other.corners[0]));
    }

    private boolean isPartedFrom(ShaftEnd other, DoublePoint direction) {
        DoublePoint reverse = direction.times(-1);
        return reach(direction) + other.reach(reverse) < 0 || reach(reverse) + other.reach(direction) < 0;
    }

    /** 1 if the true piece lies wholly in front of the triangle's plane, -1 if wholly behind, and 0 if in doubt. */
    int sideOf(ShaftEnd triangle) {
        DoublePoint[] plane = triangle.corners;
        double bound = Math.max(error, triangle.error);
        int side = Orientation.certain(plane[0], plane[1], plane[2], corners[0], bound);
        for (int corner = 1; corner < corners.length && side != 0; corner++) {
            side = side == Orientation.certain(plane[0], plane[1], plane[2], corners[corner], bound) ? side : 0;
        }
        return side;
    }
}
