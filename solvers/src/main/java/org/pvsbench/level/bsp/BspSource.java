package org.pvsbench.level.bsp;

import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.SourceFile;

/**
 * A compiled level, and how its leaves were made into a scene's cells.
 *
 * @param tree the scene's tree, whose leaves are numbered like the level's
 */
public record BspSource(String fileName, CompiledLevel level, BspTree tree, int cellCount) implements SourceFile {
    /** The level with a cell for each bit of its PVS. */
    public static BspSource ofBits(CompiledLevel level) {
        return new BspSource(
                level.file().name(),
                level,
                level.labelled(leaf -> level.leaves().get(leaf).bit()),
                level.bitCount());
    }

    @Override
    public byte[] read() {
        ByteBuffer content = level.file().bytes();
        byte[] copy = new byte[content.remaining()];
        content.get(copy);
        return copy;
    }

    /**
     * For each bit of the file's PVS, the cells that its leaves lie in. That is one cell, unless detail or liquids were
     * made solid in a game that numbers clusters: then it may be several, or none.
     */
    public List<Set<Integer>> cellsOfBit() {
        List<Set<Integer>> cells = emptySets(level.bitCount());
        for (int i = 0; i < level.leaves().size(); i++) {
            if (isInPvs(i)) {
                cells.get(level.leaves().get(i).bit()).add(tree.leaves().get(i).cell());
            }
        }
        clustersThatAreCells().forEach(cluster -> cells.get(cluster).add(cluster));
        return cells;
    }

    /** A cell sees another if any of its leaves sees any of the other's. */
    public Optional<VisibilityMatrix> storedPvs() {
        if (!level.hasPvs()) {
            return Optional.empty();
        }
        int[][] cellsOfBit = cellsOfBit().stream()
                .map(cells -> cells.stream().mapToInt(Integer::intValue).toArray())
                .toArray(int[][]::new);
        List<Set<Integer>> rowsOfCell = emptySets(cellCount);
        for (int i = 0; i < level.leaves().size(); i++) {
            if (isInPvs(i)) {
                rowsOfCell
                        .get(tree.leaves().get(i).cell())
                        .add(level.leaves().get(i).row());
            }
        }
        clustersThatAreCells()
                .forEach(cluster -> rowsOfCell.get(cluster).add(level.rows().offsetOfCluster(cluster)));
        return Optional.of(VisibilityMatrix.ofRows(cellCount, cell -> cellsSeen(rowsOfCell.get(cell), cellsOfBit)));
    }

    /** All or none. A cluster whose leaves are all solid has a row, and perhaps portals, but no leaf leads to it. */
    private IntStream clustersThatAreCells() {
        boolean numberedAlike = level.game().numbersClusters()
                && cellCount == level.bitCount()
                && IntStream.range(0, level.leaves().size())
                        .filter(this::isInPvs)
                        .allMatch(leaf -> level.leaves().get(leaf).bit()
                                == tree.leaves().get(leaf).cell());
        return IntStream.range(0, numberedAlike ? cellCount : 0);
    }

    private BitSet cellsSeen(Set<Integer> rowOffsets, int[][] cellsOfBit) {
        BitSet seen = new BitSet();
        for (int offset : rowOffsets) {
            BitSet bits = level.rows().row(offset);
            for (int bit = bits.nextSetBit(0); bit >= 0; bit = bits.nextSetBit(bit + 1)) {
                for (int cell : cellsOfBit[bit]) {
                    seen.set(cell);
                }
            }
        }
        return seen;
    }

    private boolean isInPvs(int leaf) {
        return level.leaves().get(leaf).hasBit() && tree.leaves().get(leaf).cell() != BspTree.NO_CELL;
    }

    private static List<Set<Integer>> emptySets(int count) {
        return Stream.<Set<Integer>>generate(LinkedHashSet::new).limit(count).toList();
    }
}
