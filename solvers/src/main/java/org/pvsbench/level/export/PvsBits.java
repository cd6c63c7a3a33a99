package org.pvsbench.level.export;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pvsbench.level.bsp.BspSource;
import org.pvsbench.matrix.VisibilityMatrix;

/**
 * Translates between a scene's cells and the bits of its file's PVS, which stand for leaves in Quake and Half-Life, and
 * for clusters in the later games. Nothing is known of a bit that has no cell, so it sees all and is seen by all.
 */
final class PvsBits {
    private final List<Set<Integer>> cellsOfBit;
    private final List<List<Integer>> bitsOfCell;
    private final BitSet bitsWithoutCell = new BitSet();

    PvsBits(BspSource source) {
        cellsOfBit = source.cellsOfBit();
        bitsOfCell = Stream.<List<Integer>>generate(ArrayList::new)
                .limit(source.cellCount())
                .toList();
        for (int bit = 0; bit < count(); bit++) {
            bitsWithoutCell.set(bit, cellsOfBit.get(bit).isEmpty());
            for (int cell : cellsOfBit.get(bit)) {
                bitsOfCell.get(cell).add(bit);
            }
        }
    }

    int count() {
        return cellsOfBit.size();
    }

    /** In rising order. */
    List<Integer> ofCell(int cell) {
        return bitsOfCell.get(cell);
    }

    BitSet withoutCell() {
        return (BitSet) bitsWithoutCell.clone();
    }

    /** Whether bit k is cell k, for every bit and every cell. */
    boolean areTheCells() {
        return count() == bitsOfCell.size()
                && IntStream.range(0, count())
                        .allMatch(bit -> cellsOfBit.get(bit).equals(Set.of(bit)));
    }

    /** One bit sees another if any of its cells sees any of the other's. */
    VisibilityMatrix translate(VisibilityMatrix ofCells) {
        return VisibilityMatrix.ofRows(count(), viewer -> {
            BitSet row = withoutCell();
            if (row.get(viewer)) {
                row.set(0, count());
            }
            for (int cell : cellsOfBit.get(viewer)) {
                ofCells.row(cell).stream().forEach(seen -> ofCell(seen).forEach(row::set));
            }
            return row;
        });
    }
}
