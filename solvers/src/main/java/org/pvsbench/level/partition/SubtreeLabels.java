package org.pvsbench.level.partition;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.BspTree.Node;

/** For every subtree, the one cell that its leaves name, or else {@link BspTree#NO_CELL} or {@link #MIXED}. */
public final class SubtreeLabels {
    public static final int MIXED = -2;

    private final BspTree tree;
    private final int[] labelOfNode;

    private SubtreeLabels(BspTree tree, IntBinaryOperator combine) {
        this.tree = tree;
        labelOfNode = new int[tree.nodes().size()];
        List<Integer> parentsFirst = descend(tree, tree.root(), subtree -> true);
        for (int i = parentsFirst.size() - 1; i >= 0; i--) {
            int subtree = parentsFirst.get(i);
            if (subtree >= 0) {
                Node node = tree.nodes().get(subtree);
                labelOfNode[subtree] = combine.applyAsInt(of(node.front()), of(node.back()));
            }
        }
    }

    /** A subtree has a cell's label only if every one of its leaves has. */
    public static SubtreeLabels ofAllLeaves(BspTree tree) {
        return new SubtreeLabels(tree, SubtreeLabels::agreed);
    }

    /** Leaves of no cell do not count. */
    static SubtreeLabels ofLeavesWithCells(BspTree tree) {
        return new SubtreeLabels(tree, SubtreeLabels::agreedOrOnly);
    }

    public int of(int subtree) {
        return subtree >= 0 ? labelOfNode[subtree] : tree.leaves().get(~subtree).cell();
    }

    /** The largest subtrees that have a cell's label, front first. */
    List<Integer> largestOfOneCell() {
        List<Integer> subtrees = descend(tree, tree.root(), subtree -> of(subtree) == MIXED);
        subtrees.removeIf(subtree -> of(subtree) < 0);
        return subtrees;
    }

    /** The subtrees met on the way down from {@code top}, parents before children and front before back. */
    static List<Integer> descend(BspTree tree, int top, IntPredicate enters) {
        List<Integer> met = new ArrayList<>();
        Deque<Integer> pending = new ArrayDeque<>(List.of(top));
        while (!pending.isEmpty()) {
            int subtree = pending.pop();
            met.add(subtree);
            if (subtree >= 0 && enters.test(subtree)) {
                pending.push(tree.nodes().get(subtree).back());
                pending.push(tree.nodes().get(subtree).front());
            }
        }
        return met;
    }

    private static int agreedOrOnly(int a, int b) {
        if (a == BspTree.NO_CELL) {
            return b;
        }
        return b == BspTree.NO_CELL ? a : agreed(a, b);
    }

    private static int agreed(int a, int b) {
        return a == b ? a : MIXED;
    }
}
