package org.pvsbench.trace;

import java.util.Arrays;

/**
 * Improves a tree by taking out its largest nodes, one at a time, and putting each back where it adds least to the
 * areas of all the boxes (Bittner, Hapala and Havran 2013, "Fast insertion-based optimization of bounding volume
 * hierarchies"). This mends the early splits, which were chosen without knowing what would come below them.
 */
final class Reinsertion {
    private static final int PASSES = 3;

    /** A pass moves one node in this many. */
    private static final int NODES_PER_MOVE = 16;

    /** Bounds the search for a place, which among heaps of like boxes could visit the whole tree. */
    private static final int MOST_VISITS = 1024;

    /** No node is put deeper, which bounds all recursion over the tree. */
    private static final int DEEPEST_PLACE = 64;

    private final BinaryTree tree;
    private int moved;
    private double movedArea;
    private int bestPlace;
    private double bestCost;
    private int visitsLeft;

    private Reinsertion(BinaryTree tree) {
        this.tree = tree;
    }

    static void improve(BinaryTree tree) {
        Reinsertion reinsertion = new Reinsertion(tree);
        long[] byArea = new long[tree.size];
        for (int pass = 0; pass < PASSES; pass++) {
            Arrays.setAll(
                    byArea, node -> (long) Float.floatToRawIntBits((float) tree.area(node)) << Integer.SIZE | node);
            Arrays.sort(byArea);
            for (int rank = 1; rank <= tree.size / NODES_PER_MOVE; rank++) {
                reinsertion.move((int) byArea[tree.size - rank]);
            }
        }
    }

    private void move(int node) {
        if (node == tree.root) {
            return;
        }
        moved = node;
        movedArea = tree.area(node);
        bestPlace = tree.sibling(node);
        tree.detach(node);
        bestCost = joinedArea(bestPlace);
        for (int above = tree.parent(bestPlace); above != BinaryTree.NO_NODE; above = tree.parent(above)) {
            bestCost += joinedArea(above) - tree.area(above);
        }
        visitsLeft = MOST_VISITS;
        search(tree.root, 0, 0);
        tree.attach(node, bestPlace);
    }

    /** @param growthAbove the area that the boxes above the place would gain */
    private void search(int place, double growthAbove, int depth) {
        double cost = growthAbove + joinedArea(place);
        if (cost < bestCost) {
            bestCost = cost;
            bestPlace = place;
        }
        double growth = cost - tree.area(place);
        for (int side = 0; side < 2 && !tree.isLeaf(place) && depth < DEEPEST_PLACE; side++) {
            if (growth + movedArea < bestCost && visitsLeft-- > 0) {
                search(tree.child(place, side), growth, depth + 1);
            }
        }
    }

    private double joinedArea(int other) {
        return FloatBoxes.joinedArea(tree.boxes, moved, other);
    }
}
