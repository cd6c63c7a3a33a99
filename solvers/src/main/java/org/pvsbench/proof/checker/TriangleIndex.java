package org.pvsbench.proof.checker;

import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pvsbench.scene.Triangles;

/**
 * Nested boxes that spare the witness checker most of the triangles. It is the checker's own, since a fault in the ray
 * tracer's tree would lose the same triangle for both.
 */
final class TriangleIndex {
    private static final int LEAF_SIZE = 8;

    /** Below this depth a node is halved by count, so that no layout of triangles makes the tree deep. */
    private static final int MOST_SPATIAL_SPLITS = 60;

    /** The exact box round the triangles {@code order[from]} to {@code order[to - 1]}. */
    private record Node(
            DoublePoint min,
            DoublePoint max,
            int from,
            int to,
            @Nullable Node low,
            @Nullable Node high) {}

    private final Triangles triangles;
    private final int[] order;
    private final Node root;

    TriangleIndex(Triangles triangles) {
        this.triangles = triangles;
        order = IntStream.range(0, triangles.count()).toArray();
        double[][] centers = new double[3][order.length];
        for (int triangle : order) {
            for (int axis = 0; axis < 3; axis++) {
                for (int corner = 0; corner < 3; corner++) {
                    centers[axis][triangle] += triangles.coordinate(triangles.vertex(triangle, corner), axis) / 3;
                }
            }
        }
        root = build(centers, 0, order.length, 0);
    }

    /** A triangle that passes the test, which is put to all that come within {@code error} of the segment. */
    OptionalInt find(DoublePoint start, DoublePoint end, double error, IntPredicate test) {
        DoublePoint way = end.minus(start);
        DoublePoint slowness = new DoublePoint(1 / way.x(), 1 / way.y(), 1 / way.z());
        return find(root, start, slowness, error + DoublePoint.ROUNDING * (start.size() + end.size()), test);
    }

    private OptionalInt find(Node node, DoublePoint start, DoublePoint slowness, double margin, IntPredicate test) {
        if (passesBy(node, start, slowness, margin)) {
            return OptionalInt.empty();
        }
        if (node.low() != null && node.high() != null) {
            OptionalInt found = find(node.low(), start, slowness, margin, test);
            return found.isPresent() ? found : find(node.high(), start, slowness, margin, test);
        }
        for (int at = node.from(); at < node.to(); at++) {
            if (test.test(order[at])) {
                return OptionalInt.of(order[at]);
            }
        }
        return OptionalInt.empty();
    }

    /** A share that is not a number spreads to the last comparison and fails it, so the box is kept. */
    private static boolean passesBy(Node node, DoublePoint start, DoublePoint slowness, double margin) {
        double enter = 0;
        double leave = 1;
        for (int axis = 0; axis < 3; axis++) {
            double low = (node.min().get(axis) - start.get(axis) - margin) * slowness.get(axis);
            double high = (node.max().get(axis) - start.get(axis) + margin) * slowness.get(axis);
            enter = Math.max(enter, Math.min(low, high));
            leave = Math.min(leave, Math.max(low, high));
        }
        return enter > leave;
    }

    private Node build(double[][] centers, int from, int to, int depth) {
        if (to - from <= LEAF_SIZE) {
            return leaf(from, to);
        }
        int middle = depth < MOST_SPATIAL_SPLITS ? partition(centers, from, to) : from;
        if (middle == from || middle == to) {
            middle = (from + to) >>> 1;
        }
        Node low = build(centers, from, middle, depth + 1);
        Node high = build(centers, middle, to, depth + 1);
        return new Node(low.min().min(high.min()), low.max().max(high.max()), from, to, low, high);
    }

    private Node leaf(int from, int to) {
        DoublePoint min = new DoublePoint(Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE);
        DoublePoint max = min.times(-1);
        for (int at = 3 * from; at < 3 * to; at++) {
            DoublePoint corner = DoublePoint.ofCorner(triangles, order[at / 3], at % 3);
            min = min.min(corner);
            max = max.max(corner);
        }
        return new Node(min, max, from, to, null, null);
    }

    /** Parts the triangles at the middle of the axis on which their centres spread most. */
    private int partition(double[][] centers, int from, int to) {
        double[] widest = centers[0];
        double spread = 0;
        double level = 0;
        for (double[] along : centers) {
            double least = Double.POSITIVE_INFINITY;
            double most = Double.NEGATIVE_INFINITY;
            for (int at = from; at < to; at++) {
                least = Math.min(least, along[order[at]]);
                most = Math.max(most, along[order[at]]);
            }
            if (most - least > spread) {
                widest = along;
                spread = most - least;
                level = (least + most) / 2;
            }
        }
        int middle = from;
        for (int at = from; at < to; at++) {
            int triangle = order[at];
            if (widest[triangle] < level) {
                order[at] = order[middle];
                order[middle++] = triangle;
            }
        }
        return middle;
    }
}
