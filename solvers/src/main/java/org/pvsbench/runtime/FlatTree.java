package org.pvsbench.runtime;

import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Plane;
import org.pvsbench.level.partition.SubtreeLabels;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.Geometry;

/**
 * The tree in flat arrays, ending wherever a subtree is all of one cell; {@link Geometry#cellAt} is its plain twin. Node
 * i has its plane at {@code planes[4i..4i+3]}, and its front and back at {@code children[2i]} and {@code children[2i+1]}.
 * A reference is a node's index, or {@code ~(cell + 1)}, which is negative even for {@link BspTree#NO_CELL}.
 */
final class FlatTree {
    private final Box bounds;
    private final int root;
    private final double[] planes;
    private final int[] children;

    FlatTree(Geometry geometry) {
        BspTree tree = geometry.tree();
        bounds = geometry.bounds();
        SubtreeLabels cells = SubtreeLabels.ofAllLeaves(tree);
        root = reference(tree.root(), cells);
        planes = new double[4 * tree.nodes().size()];
        children = new int[2 * tree.nodes().size()];
        for (int index = 0; index < tree.nodes().size(); index++) {
            BspTree.Node node = tree.nodes().get(index);
            Plane plane = node.plane();
            planes[4 * index] = plane.nx();
            planes[4 * index + 1] = plane.ny();
            planes[4 * index + 2] = plane.nz();
            planes[4 * index + 3] = plane.offset();
            children[2 * index] = reference(node.front(), cells);
            children[2 * index + 1] = reference(node.back(), cells);
        }
    }

    private static int reference(int subtree, SubtreeLabels cells) {
        return cells.of(subtree) == SubtreeLabels.MIXED ? subtree : ~(cells.of(subtree) + 1);
    }

    int cellAt(double x, double y, double z) {
        if (!covers(x, y, z)) {
            return BspTree.NO_CELL;
        }
        int subtree = root;
        while (subtree >= 0) {
            subtree = child(subtree, distance(subtree, x, y, z));
        }
        return cellOf(subtree);
    }

    boolean covers(double x, double y, double z) {
        return bounds.contains(x, y, z);
    }

    int root() {
        return root;
    }

    double distance(int node, double x, double y, double z) {
        int at = 4 * node;
        return planes[at] * x + planes[at + 1] * y + planes[at + 2] * z - planes[at + 3];
    }

    int child(int node, double distance) {
        return distance >= 0 ? children[2 * node] : children[2 * node + 1];
    }

    int cellOf(int leafReference) {
        return ~leafReference - 1;
    }
}
