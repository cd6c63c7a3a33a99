package org.pvsbench.trace;

import static org.pvsbench.trace.TriangleTree.LEAF_TRIANGLES;
import static org.pvsbench.trace.TriangleTree.NODE_LINKS;
import static org.pvsbench.trace.TriangleTree.WIDTH;

import org.joml.Vector3dc;
import org.pvsbench.geometry.VectorApi;

/**
 * One ray's way through a {@link TriangleTree}, nearer boxes first. It offers each triangle that the ray meets within
 * its reach once, and a few that it only passes closely. This class keeps the ray and the stack. Its two subclasses
 * test the lanes, and offer the same triangles in the same order.
 *
 * <p>A box is entered when the ray has passed its three near sides before any far side. For the near sides the origin
 * is moved a little forward and the distance shrunk, and for the far sides the reverse, by more than floats can round.
 *
 * <p>A triangle is sheared so that the ray becomes the z axis (Woop, Benthin and Wald 2013, "Watertight ray/triangle
 * intersection"), and is dropped only when that axis is surely left of one edge and right of another. With M the
 * triangle's and the origin's magnitudes together, a sheared coordinate is wrong by at most e = 2^-21 M. If m is the
 * greatest of them, an edge's cross product is then wrong by less than 6 e (m + e).
 */
abstract class Traversal {
    static final int NONE = -1;

    /** The key of a box that is missed. Any other key is the bits of a distance, with the lane as its last two. */
    static final int MISSED = Integer.MAX_VALUE;

    static final int LANE_BITS = WIDTH - 1;

    /** The link that follows the last. No real link is 0. */
    static final int END = 0;

    /** Eight roundings of a float. */
    static final float ROUNDING = 0x1p-21f;

    /** Added to the origin's magnitude, so that the margins also cover the rounding of the doubles that made the ray. */
    private static final double LEAST_MAGNITUDE = 0x1p-20;

    /** Steps below this share of the longest are raised to it, which keeps infinities out of the arithmetic. */
    private static final double LEAST_STEP = 0x1p-60;

    private static final double FARTHEST_ORIGIN = 0x1p50;

    final int[] nodes;
    final int[] leaves;
    final Axis x = new Axis(0);
    final Axis y = new Axis(1);
    final Axis z = new Axis(2);

    /** What the subclass found in each lane: a box's key, or whether a triangle is kept (not 0). */
    final int[] lanes = new int[WIDTH];

    /** The axis along which the ray runs fastest, and the two others. */
    Axis along = z;

    Axis across = x;
    Axis upward = y;
    float originMagnitude;

    /** The bits of the distance beyond which boxes are skipped. Those of positive floats order as the floats do. */
    int reach;

    private final TreeSpace space;
    private final int root;

    /** Boxes yet to enter, each as its key above its link. */
    private final long[] stack;

    private int depth;
    private double distancePerStep;
    private int openLeaf;
    private int keptLanes;
    private int offered;

    /** The ray along one axis, in {@link TreeSpace}. */
    static final class Axis {
        final int index;
        final int leafRow;
        int nearRow;
        int farRow;
        float origin;
        float nearOrigin;
        float farOrigin;
        float nearInverse;
        float farInverse;

        /** From -1 to 1: how far the ray moves along this axis, for each unit along its fastest. */
        float shear;

        Axis(int index) {
            this.index = index;
            leafRow = 3 * WIDTH * index;
        }

        void set(double start, double step, double sign, double margin) {
            int backward = (int) (Double.doubleToRawLongBits(step) >>> (Long.SIZE - 1));
            nearRow = WIDTH * (index + 3 * backward);
            farRow = WIDTH * (index + 3 - 3 * backward);
            origin = (float) start;
            nearOrigin = (float) (start + Math.copySign(margin, step));
            farOrigin = (float) (start - Math.copySign(margin, step));
            float inverse = 1 / (float) Math.copySign(Math.max(Math.abs(step), LEAST_STEP), step);
            nearInverse = inverse * (1 - ROUNDING);
            farInverse = inverse * (1 + ROUNDING);
            shear = (float) (step * sign);
        }
    }

    Traversal(TriangleTree tree) {
        nodes = tree.nodes;
        leaves = tree.leaves;
        space = tree.space;
        stack = new long[WIDTH * tree.depth];
        root = tree.link(TriangleTree.ROOT);
    }

    static Traversal fastest(TriangleTree tree) {
        return VectorApi.fastest(Traversal.class, () -> new ScalarTraversal(tree), "VectorTraversal", tree);
    }

    /** Begins a ray that reaches {@code steps} times its direction. */
    final void begin(Vector3dc origin, Vector3dc direction, double steps) {
        double startX = space.fromMesh(origin.x(), 0);
        double startY = space.fromMesh(origin.y(), 1);
        double startZ = space.fromMesh(origin.z(), 2);
        double magnitude = Crossing.magnitude(startX, startY, startZ) + LEAST_MAGNITUDE;
        double fastest = chooseAxes(direction);
        double longest = Math.abs(fastest);
        if (!(magnitude < FARTHEST_ORIGIN && longest > 0 && longest < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException("no ray can be cast from " + origin + " along " + direction);
        }
        double inverse = 1 / longest;
        double sign = Math.copySign(1.0, fastest);
        x.set(startX, direction.x() * inverse, sign, ROUNDING * magnitude);
        y.set(startY, direction.y() * inverse, sign, ROUNDING * magnitude);
        z.set(startZ, direction.z() * inverse, sign, ROUNDING * magnitude);
        originMagnitude = (float) magnitude;
        distancePerStep = longest * space.scale * (1 + ROUNDING);
        shorten(steps);
        stack[0] = Integer.toUnsignedLong(root);
        depth = 1;
        keptLanes = 0;
    }

    private double chooseAxes(Vector3dc direction) {
        double sizeX = Math.abs(direction.x());
        double sizeY = Math.abs(direction.y());
        double sizeZ = Math.abs(direction.z());
        along = sizeX >= sizeY && sizeX >= sizeZ ? x : sizeY >= sizeZ ? y : z;
        across = along == x ? y : x;
        upward = along == z ? y : z;
        return along == x ? direction.x() : along == y ? direction.y() : direction.z();
    }

    final void shorten(double steps) {
        reach = Float.floatToRawIntBits((float) (steps * distancePerStep)) | LANE_BITS;
    }

    /** The next triangle that the ray may meet, or {@link #NONE}. */
    final int next() {
        while (keptLanes == 0) {
            int link = nextLeaf();
            if (link == END) {
                return NONE;
            }
            openLeaf = ~link;
            siftLeaf(openLeaf);
            keptLanes = lanes[0] | lanes[1] | lanes[2] | lanes[3];
        }
        offered = openLeaf + Integer.numberOfTrailingZeros(keptLanes);
        keptLanes &= keptLanes - 1;
        return leaves[offered + LEAF_TRIANGLES];
    }

    /** A vertex of the triangle that {@link #next} last gave. */
    final int vertex(int corner) {
        return leaves[offered + TriangleTree.LEAF_VERTICES + WIDTH * corner];
    }

    /** Goes from {@link #pop} through {@link #descend} until it comes to a leaf's link, or to {@link #END}. */
    abstract int nextLeaf();

    /** Sets each of the {@link #lanes} to its own bit if the ray may meet that triangle of the leaf, and else to 0. */
    abstract void siftLeaf(int leaf);

    /** Sorts the keys in {@link #lanes}, stacks the farther boxes, and returns the link to follow. */
    final int descend(int node) {
        int lowLeft = Math.min(lanes[0], lanes[1]);
        int highLeft = Math.max(lanes[0], lanes[1]);
        int lowRight = Math.min(lanes[2], lanes[3]);
        int highRight = Math.max(lanes[2], lanes[3]);
        int nearest = Math.min(lowLeft, lowRight);
        if (nearest == MISSED) {
            return pop();
        }
        int one = Math.max(lowLeft, lowRight);
        int other = Math.min(highLeft, highRight);
        int second = Math.min(one, other);
        if (second != MISSED) {
            push(node, Math.max(highLeft, highRight));
            push(node, Math.max(one, other));
            push(node, second);
        }
        return nodes[node + NODE_LINKS + (nearest & LANE_BITS)];
    }

    /** Writes the entry in any case and keeps it unless it was missed, since a branch here is often mispredicted. */
    private void push(int node, int key) {
        stack[depth] =
                (long) key << Integer.SIZE | Integer.toUnsignedLong(nodes[node + NODE_LINKS + (key & LANE_BITS)]);
        depth += (key - MISSED) >>> (Integer.SIZE - 1);
    }

    /** The link of the latest stacked box that is still within reach, or {@link #END}. */
    final int pop() {
        while (depth > 0) {
            long entry = stack[--depth];
            if (entry >> Integer.SIZE <= reach) {
                return (int) entry;
            }
        }
        return END;
    }
}
