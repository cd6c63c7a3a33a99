package org.pvsbench.geometry;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Finds which of a fixed list of boxes meet another box or a line, through a tree that halves the list at each step. It
 * is exact and quick to build, for thousands of boxes. A mesh's millions of triangles have {@code trace.TriangleTree}.
 */
public final class BoxIndex {
    private final @Nullable Node root;

    private record Node(
            Box bounds,
            int item,
            @Nullable Node low,
            @Nullable Node high) {}

    public BoxIndex(List<Box> boxes) {
        root = boxes.isEmpty()
                ? null
                : build(
                        boxes,
                        new ArrayList<>(IntStream.range(0, boxes.size()).boxed().toList()));
    }

    /** The positions in the list of the boxes that touch or overlap this one, in rising order. */
    public int[] meeting(Box box) {
        IntStream.Builder found = IntStream.builder();
        collect(root, box, found);
        return found.build().sorted().toArray();
    }

    /** Visits the positions of the boxes that a line meets between {@code from} and {@code to} times its direction. */
    public void forEachAlong(Vector3dc origin, Vector3dc direction, double from, double to, IntConsumer action) {
        follow(root, origin, new Vector3d(1).div(direction), from, to, action);
    }

    private static void follow(
            @Nullable Node node, Vector3dc origin, Vector3dc inverse, double from, double to, IntConsumer action) {
        if (node == null) {
            return;
        }
        Box box = node.bounds();
        double lowX = (box.minX() - origin.x()) * inverse.x();
        double lowY = (box.minY() - origin.y()) * inverse.y();
        double lowZ = (box.minZ() - origin.z()) * inverse.z();
        double highX = (box.maxX() - origin.x()) * inverse.x();
        double highY = (box.maxY() - origin.y()) * inverse.y();
        double highZ = (box.maxZ() - origin.z()) * inverse.z();
        double enters = Math.max(Math.max(Math.min(lowX, highX), Math.min(lowY, highY)), Math.min(lowZ, highZ));
        double leaves = Math.min(Math.min(Math.max(lowX, highX), Math.max(lowY, highY)), Math.max(lowZ, highZ));
        // A line that runs in a side of the box gives no number, and so counts as meeting it.
        if (Math.max(enters, from) > Math.min(leaves, to)) {
            return;
        }
        if (node.item() >= 0) {
            action.accept(node.item());
        }
        follow(node.low(), origin, inverse, from, to, action);
        follow(node.high(), origin, inverse, from, to, action);
    }

    private static Node build(List<Box> boxes, List<Integer> items) {
        if (items.size() == 1) {
            return new Node(boxes.get(items.get(0)), items.get(0), null, null);
        }
        int axis = Box.around(
                        items.stream().map(item -> boxes.get(item).center()).toList())
                .size()
                .maxComponent();
        items.sort(Comparator.comparingDouble(item -> boxes.get(item).center().get(axis)));
        Node low = build(boxes, items.subList(0, items.size() / 2));
        Node high = build(boxes, items.subList(items.size() / 2, items.size()));
        return new Node(low.bounds().union(high.bounds()), -1, low, high);
    }

    private static void collect(@Nullable Node node, Box box, IntConsumer found) {
        if (node == null || !node.bounds().intersects(box)) {
            return;
        }
        if (node.item() >= 0) {
            found.accept(node.item());
        }
        collect(node.low(), box, found);
        collect(node.high(), box, found);
    }
}
