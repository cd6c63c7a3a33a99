package org.pvsbench.level.export;

import static org.pvsbench.scene.BspTree.NO_CELL;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Plane;
import org.pvsbench.level.partition.SubtreeLabels;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.BspTree.Leaf;
import org.pvsbench.scene.BspTree.Node;

/** A scene's tree as a compiler would store it: sealed in its box, with node 0 as its root and one leaf for each cell. */
final class CellTree {
    private final BspTree whole;
    private final SubtreeLabels cells;
    private final List<Node> nodes = new ArrayList<>();
    private final List<Leaf> leaves = new ArrayList<>();

    /** The nodes of the whole tree that are kept, in the order of their new numbers. */
    private final List<Integer> kept = new ArrayList<>();

    private CellTree(BspTree whole) {
        this.whole = whole;
        cells = SubtreeLabels.ofAllLeaves(whole);
    }

    static BspTree of(BspTree whole, int cellCount, Box bounds) {
        CellTree tree = new CellTree(whole);
        tree.copyInside(bounds.halfSpaces());
        tree.addCellsWithoutLeaves(cellCount);
        return new BspTree(0, tree.nodes, tree.leaves);
    }

    /** A stand-in for cells whose shapes are unknown: the box, cut into equal slabs by a balanced tree. */
    static BspTree ofSlabs(Box bounds, int cellCount) {
        List<Node> nodes = new ArrayList<>();
        int root = addSlabs(0, cellCount, cell -> bounds.minX() + bounds.size().x * cell / cellCount, nodes);
        return new BspTree(
                root,
                nodes,
                IntStream.range(0, cellCount)
                        .mapToObj(cell -> new Leaf(cell, false))
                        .toList());
    }

    private static int addSlabs(int first, int end, IntToDoubleFunction startOfSlab, List<Node> nodes) {
        if (end - first == 1) {
            return ~first;
        }
        int middle = (first + end) / 2;
        Plane plane = new Plane(-1, 0, 0, -startOfSlab.applyAsDouble(middle));
        nodes.add(new Node(
                plane, addSlabs(first, middle, startOfSlab, nodes), addSlabs(middle, end, startOfSlab, nodes)));
        return nodes.size() - 1;
    }

    private void copyInside(List<Plane> sides) {
        for (int side = 0; side < sides.size(); side++) {
            int inside = side + 1 < sides.size() ? side + 1 : keep(whole.root(), sides.size());
            nodes.add(new Node(sides.get(side), inside, newLeaf(NO_CELL)));
        }
        for (int i = 0; i < kept.size(); i++) {
            Node node = whole.nodes().get(kept.get(i));
            nodes.add(new Node(node.plane(), keep(node.front(), sides.size()), keep(node.back(), sides.size())));
        }
    }

    /** Each is put both behind the root's plane and in front of it, where no point lies. */
    private void addCellsWithoutLeaves(int cellCount) {
        BitSet placed = new BitSet();
        leaves.stream().filter(leaf -> leaf.cell() != NO_CELL).forEach(leaf -> placed.set(leaf.cell()));
        for (int cell = placed.nextClearBit(0); cell < cellCount; cell = placed.nextClearBit(cell + 1)) {
            Node root = nodes.get(0);
            nodes.add(new Node(root.plane(), newLeaf(cell), root.back()));
            nodes.set(0, new Node(root.plane(), root.front(), nodes.size() - 1));
        }
    }

    private int keep(int subtree, int firstNumber) {
        if (cells.of(subtree) != SubtreeLabels.MIXED) {
            return newLeaf(cells.of(subtree));
        }
        kept.add(subtree);
        return firstNumber + kept.size() - 1;
    }

    private int newLeaf(int cell) {
        leaves.add(new Leaf(cell, cell == NO_CELL));
        return ~(leaves.size() - 1);
    }
}
