package org.pvsbench.level;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.joml.Vector3d;
import org.pvsbench.level.bsp.CompiledLevel;
import org.pvsbench.level.partition.CellSubtrees;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;

/**
 * Finds the leaves of each cluster from where its portals lie, for a portal file that numbers clusters and does not list
 * their leaves. ericw-tools writes such a file for editors, with {@code -forceprt1}.
 */
final class PortalClusters {
    /** Units. How far from a portal each of its two cells is sought. */
    private static final double PROBE_DEPTH = 0.05;

    private PortalClusters() {}

    /** The cell of each leaf, if that gives every open leaf a cell and every cell a leaf. */
    static Optional<IntUnaryOperator> cellOfLeaf(CompiledLevel level, PortalGraph graph) {
        BspTree numbered = level.labelled(leaf -> leaf);
        int[] probed = new int[level.leaves().size()];
        Arrays.fill(probed, BspTree.NO_CELL);
        for (Portal portal : graph.portals()) {
            if (portal.winding().width() > 2 * PROBE_DEPTH) {
                probed[leafBeside(numbered, portal, PROBE_DEPTH)] = portal.front();
                probed[leafBeside(numbered, portal, -PROBE_DEPTH)] = portal.back();
            }
        }
        BspTree spread = CellSubtrees.claim(level.labelled(leaf -> probed[leaf]), (cell, plane) -> false);
        int[] cells = spread.leaves().stream().mapToInt(BspTree.Leaf::cell).toArray();
        BitSet found = new BitSet();
        int lastWithPortals = BspTree.NO_CELL;
        for (int leaf = 0; leaf < cells.length; leaf++) {
            if (level.leaves().get(leaf).hasBit()) {
                // Cells are numbered in the order of their leaves, which also places one that has no portal.
                lastWithPortals = Math.max(lastWithPortals, cells[leaf]);
                cells[leaf] = cells[leaf] == BspTree.NO_CELL ? lastWithPortals + 1 : cells[leaf];
                found.set(cells[leaf]);
            }
        }
        boolean isWhole = found.cardinality() == graph.cellCount() && found.length() == graph.cellCount();
        return isWhole ? Optional.of(leaf -> cells[leaf]) : Optional.empty();
    }

    private static int leafBeside(BspTree numbered, Portal portal, double distance) {
        Vector3d point = portal.winding().center().fma(distance, portal.plane().normal());
        return numbered.leafAt(point.x, point.y, point.z).cell();
    }
}
