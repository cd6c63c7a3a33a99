package org.pvsbench.scene;

import java.util.List;
import org.pvsbench.geometry.Plane;

/**
 * The tree that finds a point's cell. A reference to a subtree is a node's index, or {@code ~index} of a leaf. Each
 * node has one parent; a cell may own several leaves, solid detail among them.
 */
public record BspTree(int root, List<Node> nodes, List<Leaf> leaves) {
    /** Stands for space that belongs to no cell. */
    public static final int NO_CELL = -1;

    /** A point on the plane belongs to the front. */
    public record Node(Plane plane, int front, int back) {}

    /** A solid leaf that has a cell is detail: sight passes through it, but no camera stands in it. */
    public record Leaf(int cell, boolean solid) {}

    public BspTree {
        nodes = List.copyOf(nodes);
        leaves = List.copyOf(leaves);
    }

    BspTree scaled(double factor) {
        return new BspTree(
                root,
                nodes.stream()
                        .map(node -> new Node(node.plane().scaled(factor), node.front(), node.back()))
                        .toList(),
                leaves);
    }

    public Leaf leafAt(double x, double y, double z) {
        int subtree = root;
        while (subtree >= 0) {
            Node node = nodes.get(subtree);
            subtree = node.plane().distance(x, y, z) >= 0 ? node.front() : node.back();
        }
        return leaves.get(~subtree);
    }
}
