package org.pvsbench.method.csgportals;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.pvsbench.csg.Regions;
import org.pvsbench.geometry.BoxIndex;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Side;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Geometry;

/** Finds which of some of a scene's cells a volume shares space with. Doubt counts as overlap. */
final class Overlaps {
    /** Units. How far the solids may lie from where a compiler's rounding has put the cells' sides. */
    private static final double MISFIT = Tolerances.CLEARANCE;

    private final int[] numbers;
    private final List<Cell> cells;
    private final BoxIndex index;
    private final BitSet thin = new BitSet();

    Overlaps(Geometry geometry, Predicate<Cell> isIncluded) {
        numbers = IntStream.range(0, geometry.cells().size())
                .filter(cell -> isIncluded.test(geometry.cells().get(cell)))
                .toArray();
        cells = Arrays.stream(numbers).mapToObj(geometry.cells()::get).toList();
        index = new BoxIndex(
                cells.stream().map(cell -> cell.bounds().grown(MISFIT)).toList());
        IntStream.range(0, cells.size()).filter(i -> isThin(cells.get(i))).forEach(thin::set);
    }

    /** Whether a line through the cells could pass through the volume. */
    boolean touchesAny(Volume volume) {
        return Arrays.stream(index.meeting(volume.bounds())).anyMatch(i -> meets(volume, cells.get(i), MISFIT));
    }

    /** A cell thinner than the misfit may lie wholly beside its volume, so there touching is enough. */
    int[] cellsOf(Volume volume) {
        return Arrays.stream(index.meeting(volume.bounds()))
                .filter(i -> meets(volume, cells.get(i), thin.get(i) ? MISFIT : 0))
                .map(i -> numbers[i])
                .toArray();
    }

    private static boolean meets(Volume volume, Cell cell, double margin) {
        List<Plane> sides =
                cell.halfSpaces().stream().map(side -> side.shifted(-margin)).toList();
        return sides.stream().noneMatch(side -> volume.region().side(side, 0) == Side.BACK)
                && !Regions.clip(volume.region(), sides).isEmpty();
    }

    private static boolean isThin(Cell cell) {
        return cell.halfSpaces().stream()
                .anyMatch(side -> cell.corners().stream().allMatch(corner -> side.distance(corner) < 2 * MISFIT));
    }
}
