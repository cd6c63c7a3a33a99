package org.pvsbench.geometry;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds which of a fixed list of boxes meet another, through a tree of boxes that halves the list at each step. */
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
