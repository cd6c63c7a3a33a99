package org.pvsbench.method.csgportals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pvsbench.generator.Context;
import org.pvsbench.matrix.VisibilityMatrix;

/** Carries answers from volumes over to cells: a cell sees another if one of its volumes sees one of the other's. */
final class CellMapping {
    private final List<List<Share>> sharesOfCell = new ArrayList<>();

    private record Answer(VisibilityMatrix matrix, List<int[]> cellsOfVolume) {}

    /** One volume that a cell overlaps. */
    private record Share(int volume, Answer answer) {}

    CellMapping(int cellCount) {
        Stream.<List<Share>>generate(ArrayList::new).limit(cellCount).forEach(sharesOfCell::add);
    }

    /** No cell may be named by two answers. */
    void add(VisibilityMatrix ofVolumes, List<int[]> cellsOfVolume) {
        Answer answer = new Answer(ofVolumes, cellsOfVolume);
        for (int volume = 0; volume < cellsOfVolume.size(); volume++) {
            for (int cell : cellsOfVolume.get(volume)) {
                sharesOfCell.get(cell).add(new Share(volume, answer));
            }
        }
    }

    /** The cells that overlap no volume. Nothing is known of them, so they see and are seen by all. */
    BitSet unmapped() {
        BitSet unmapped = new BitSet();
        IntStream.range(0, sharesOfCell.size())
                .filter(cell -> sharesOfCell.get(cell).isEmpty())
                .forEach(unmapped::set);
        return unmapped;
    }

    VisibilityMatrix matrix(Context context) {
        BitSet unmapped = unmapped();
        context.beginStage("carrying rows over to cells", sharesOfCell.size());
        List<BitSet> rows = context.map(sharesOfCell.size(), cell -> {
            BitSet row = (BitSet) unmapped.clone();
            if (unmapped.get(cell)) {
                row.set(0, sharesOfCell.size());
            } else {
                addSeen(sharesOfCell.get(cell), row);
            }
            return row;
        });
        return VisibilityMatrix.ofRows(rows.size(), rows::get);
    }

    private static void addSeen(List<Share> shares, BitSet row) {
        Answer answer = shares.get(0).answer();
        BitSet volumes = new BitSet();
        shares.forEach(share -> volumes.or(answer.matrix().row(share.volume())));
        volumes.stream()
                .forEach(volume ->
                        Arrays.stream(answer.cellsOfVolume().get(volume)).forEach(row::set));
    }
}
