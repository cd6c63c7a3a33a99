package org.pvsbench.level;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.pvsbench.level.bsp.CompiledLevel;
import org.pvsbench.level.bsp.Medium;
import org.pvsbench.level.bsp.WorldLeaf;
import org.pvsbench.level.partition.CellSubtrees;
import org.pvsbench.level.partition.Partition;
import org.pvsbench.scene.BspTree;

/**
 * One way to group a compiled level's leaves into cells.
 *
 * @param tree its leaves are numbered like the level's
 */
record Cells(CompiledLevel level, BspTree tree, int count) {
    /** The clusters that the file shows, with the file's numbers if it has any and they name convex parts. */
    static Cells ofClusters(CompiledLevel level) {
        BspTree tree = level.labelled(clusterOfLeaf(level));
        if (level.game().numbersClusters()
                && CellSubtrees.firstScatteredCell(tree).isEmpty()) {
            return new Cells(level, CellSubtrees.claim(tree), level.bitCount());
        }
        return renumbered(level, tree);
    }

    static Cells ofOpenLeaves(CompiledLevel level) {
        return renumbered(level, level.labelled(leaf -> isOpen(level.leaves().get(leaf)) ? leaf : BspTree.NO_CELL));
    }

    /** Each cell cut into parts that hold one liquid or none. */
    Cells partedAtLiquids() {
        List<Medium> kinds = List.of(Medium.values());
        return renumbered(level, level.labelled(index -> {
            WorldLeaf leaf = level.leaves().get(index);
            Medium kind = leaf.medium().isLiquid() ? leaf.medium() : Medium.AIR;
            return isOpen(leaf) ? cellOf(index) * kinds.size() + kinds.indexOf(kind) : BspTree.NO_CELL;
        }));
    }

    int cellOf(int leaf) {
        return tree.leaves().get(leaf).cell();
    }

    Partition partition() {
        return new Partition(tree, count, level.bounds());
    }

    /** Quake and Half-Life store no cluster numbers, but the leaves of a cluster share one row. */
    private static IntUnaryOperator clusterOfLeaf(CompiledLevel level) {
        Map<Integer, Integer> firstBitOfRow = new HashMap<>();
        return index -> {
            WorldLeaf leaf = level.leaves().get(index);
            if (!leaf.hasBit()) {
                return BspTree.NO_CELL;
            }
            return level.game().numbersClusters() || leaf.row() == WorldLeaf.NONE
                    ? leaf.bit()
                    : firstBitOfRow.computeIfAbsent(leaf.row(), row -> leaf.bit());
        };
    }

    private static Cells renumbered(CompiledLevel level, BspTree labelled) {
        BspTree tree = CellSubtrees.claim(CellSubtrees.renumber(labelled));
        return new Cells(
                level,
                tree,
                tree.leaves().stream().mapToInt(BspTree.Leaf::cell).max().orElse(BspTree.NO_CELL) + 1);
    }

    private static boolean isOpen(WorldLeaf leaf) {
        return leaf.medium() != Medium.SOLID;
    }
}
