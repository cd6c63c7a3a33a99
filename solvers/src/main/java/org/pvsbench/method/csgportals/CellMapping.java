package org.pvsbench.method.csgportals;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pvsbench.generator.Context;
import org.pvsbench.matrix.MatrixShape;
import org.pvsbench.matrix.MutableRow;
import org.pvsbench.matrix.Row;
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
        MatrixShape shape = MatrixShape.square(sharesOfCell.size());
        Row unmapped = Row.of(unmapped());
        VisibilityMatrix all = VisibilityMatrix.allVisible(shape);
        context.beginStage("carrying rows over to cells", sharesOfCell.size());
        List<Row> rows = context.map(
                sharesOfCell.size(),
                cell -> unmapped.contains(cell)
                        ? all.targetsOf(cell)
                        : cellsSeen(sharesOfCell.get(cell)).or(unmapped));
        return VisibilityMatrix.of(shape, rows::get);
    }

    private static Row cellsSeen(List<Share> shares) {
        Answer answer = shares.get(0).answer();
        MutableRow volumes = new MutableRow(answer.matrix().targetCount());
        shares.forEach(share -> volumes.addAll(answer.matrix().targetsOf(share.volume())));
        IntStream.Builder cells = IntStream.builder();
        volumes.toRow().forEach(volume -> {
            for (int cell : answer.cellsOfVolume().get(volume)) {
                cells.add(cell);
            }
        });
        return Row.of(cells.build().toArray());
    }
}
