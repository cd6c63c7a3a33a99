package org.pvsbench.trace;

import static org.pvsbench.trace.TriangleTree.LEAF_MAGNITUDES;
import static org.pvsbench.trace.TriangleTree.WIDTH;

/** Tests one lane at a time. It is the plain twin of the vector version, and serves where the Vector API is off. */
final class ScalarTraversal extends Traversal {
    ScalarTraversal(TriangleTree tree) {
        super(tree);
    }

    @Override
    int nextLeaf() {
        int link = pop();
        while (link > END) {
            for (int lane = 0; lane < WIDTH; lane++) {
                int box = link + lane;
                int near = Math.max(Math.max(enters(box, x), enters(box, y)), Math.max(enters(box, z), 0));
                int far = Math.min(Math.min(quits(box, x), quits(box, y)), Math.min(quits(box, z), reach));
                lanes[lane] = near > far ? MISSED : (near & ~LANE_BITS) | lane;
            }
            link = descend(link);
        }
        return link;
    }

    private int enters(int box, Axis axis) {
        float side = Float.intBitsToFloat(nodes[box + axis.nearRow]);
        return Float.floatToRawIntBits((side - axis.nearOrigin) * axis.nearInverse);
    }

    private int quits(int box, Axis axis) {
        float side = Float.intBitsToFloat(nodes[box + axis.farRow]);
        return Float.floatToRawIntBits((side - axis.farOrigin) * axis.farInverse);
    }

    @Override
    void siftLeaf(int leaf) {
        for (int lane = 0; lane < WIDTH; lane++) {
            lanes[lane] = mayMeet(leaf + lane) ? 1 << lane : 0;
        }
    }

    private boolean mayMeet(int triangle) {
        float ax = sheared(triangle, across);
        float ay = sheared(triangle, upward);
        float bx = sheared(triangle + WIDTH, across);
        float by = sheared(triangle + WIDTH, upward);
        float cx = sheared(triangle + 2 * WIDTH, across);
        float cy = sheared(triangle + 2 * WIDTH, upward);
        float ab = ax * by - ay * bx;
        float bc = bx * cy - by * cx;
        float ca = cx * ay - cy * ax;
        float greatest = Math.max(Math.max(greater(ax, ay), greater(bx, by)), greater(cx, cy));
        float error = (Float.intBitsToFloat(leaves[triangle + LEAF_MAGNITUDES]) + originMagnitude) * ROUNDING;
        float margin = (greatest + error) * error * 6;
        return Math.min(Math.max(Math.max(ab, bc), ca), -Math.min(Math.min(ab, bc), ca)) <= margin;
    }

    private static float greater(float first, float second) {
        return Math.max(Math.abs(first), Math.abs(second));
    }

    private float sheared(int corner, Axis axis) {
        return relative(corner, axis) - relative(corner, along) * axis.shear;
    }

    private float relative(int corner, Axis axis) {
        return Float.intBitsToFloat(leaves[corner + axis.leafRow]) - axis.origin;
    }
}
