package org.pvsbench.level.partition;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import org.pvsbench.geometry.Plane;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.BspTree.Leaf;
import org.pvsbench.scene.BspTree.Node;

/**
 * Makes cells convex. A compiled tree labels only open leaves; here each cell comes to own a whole subtree, with the
 * detail solids in it. Nodes and leaves keep their numbers, so no leaf may have two parents.
 */
public final class CellSubtrees {
    private CellSubtrees() {}

    /** Whether a cell is known to lie in front of a plane, so that what is behind can be left out of it. */
    @FunctionalInterface
    public interface Confinement {
        boolean holds(int cell, Plane plane);
    }

    /** A cell whose leaves no subtree holds without also holding another cell's, if there is one. */
    public static OptionalInt firstScatteredCell(BspTree tree) {
        SubtreeLabels labels = SubtreeLabels.ofLeavesWithCells(tree);
        BitSet met = new BitSet();
        for (int subtree : labels.largestOfOneCell()) {
            if (met.get(labels.of(subtree))) {
                return OptionalInt.of(labels.of(subtree));
            }
            met.set(labels.of(subtree));
        }
        return OptionalInt.empty();
    }

    /** Numbers cells from 0 by their first leaf, front first. Each piece of a scattered cell becomes a cell. */
    public static BspTree renumber(BspTree tree) {
        List<Leaf> leaves = new ArrayList<>(tree.leaves());
        List<Integer> subtrees = SubtreeLabels.ofLeavesWithCells(tree).largestOfOneCell();
        for (int cell = 0; cell < subtrees.size(); cell++) {
            for (int leaf : leavesUnder(tree, subtrees.get(cell))) {
                if (leaves.get(leaf).cell() != BspTree.NO_CELL) {
                    leaves.set(leaf, new Leaf(cell, leaves.get(leaf).solid()));
                }
            }
        }
        return new BspTree(tree.root(), tree.nodes(), leaves);
    }

    /** Gives each cell the smallest subtree that holds all its leaves. */
    public static BspTree claim(BspTree tree) {
        return claim(tree, (cell, plane) -> true);
    }

    /** Gives each cell the smallest subtree that holds its leaves and that {@code confinement} allows. */
    public static BspTree claim(BspTree tree, Confinement confinement) {
        SubtreeLabels labels = SubtreeLabels.ofLeavesWithCells(tree);
        List<Leaf> leaves = new ArrayList<>(tree.leaves());
        for (int largest : labels.largestOfOneCell()) {
            for (int leaf : leavesUnder(tree, shrink(tree, labels, largest, confinement))) {
                leaves.set(leaf, new Leaf(labels.of(largest), leaves.get(leaf).solid()));
            }
        }
        return new BspTree(tree.root(), tree.nodes(), leaves);
    }

    private static int shrink(BspTree tree, SubtreeLabels labels, int largest, Confinement confinement) {
        int cell = labels.of(largest);
        int subtree = largest;
        while (subtree >= 0) {
            Node node = tree.nodes().get(subtree);
            if (labels.of(node.back()) != cell && confinement.holds(cell, node.plane())) {
                subtree = node.front();
            } else if (labels.of(node.front()) != cell
                    && confinement.holds(cell, node.plane().flipped())) {
                subtree = node.back();
            } else {
                break;
            }
        }
        return subtree;
    }

    private static List<Integer> leavesUnder(BspTree tree, int top) {
        List<Integer> leaves = new ArrayList<>();
        for (int subtree : SubtreeLabels.descend(tree, top, any -> true)) {
            if (subtree < 0) {
                leaves.add(~subtree);
            }
        }
        return leaves;
    }
}
