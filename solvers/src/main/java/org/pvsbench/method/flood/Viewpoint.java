package org.pvsbench.method.flood;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.matrix.Row;

/**
 * What is known so far of one cell's row, and the rim of it: the exits from seen cells into undecided ones.
 *
 * <p>Every cell along a line of sight is seen, so a line to any undecided cell passes an exit of the rim. Once each of
 * those has been found passable or not, the row is whole. The work thus follows the size of the row, not of the level.
 */
final class Viewpoint {
    private final FlatExits exits;
    private final Rows rows;
    private final int wideRow;

    /** The box round the cell's exits, as centre and half-sizes. */
    final double[] box = new double[FlatExits.BOX];

    private int cell;
    private SplittableRandom random = new SplittableRandom(0);
    private final int[] seenFrom;
    private final int[] seenCells;
    private int seenCount;
    private int expandedCount;
    private final ExitQueue rim;
    private boolean seesWideRow;

    Viewpoint(FlatExits exits, Rows rows, int wideRow) {
        this.wideRow = wideRow;
        this.exits = exits;
        this.rows = rows;
        seenFrom = new int[exits.cellCount()];
        Arrays.fill(seenFrom, -1);
        seenCells = new int[exits.cellCount()];
        rim = new ExitQueue(exits.count());
    }

    void moveTo(int cell) {
        this.cell = cell;
        random = new SplittableRandom(cell);
        seenCount = 0;
        expandedCount = 0;
        seesWideRow = false;
        see(cell);
        for (int exit = exits.firstExit[cell]; exit < exits.firstExit[cell + 1]; exit++) {
            see(exits.into[exit]);
        }
        Row onLines = rows.lines().takeFor(cell);
        for (int other = onLines.next(0); other >= 0; other = onLines.next(other + 1)) {
            see(other);
        }
        boundExits();
    }

    private void boundExits() {
        for (int axis = 0; axis < 3; axis++) {
            double low = Double.POSITIVE_INFINITY;
            double high = Double.NEGATIVE_INFINITY;
            for (int exit = exits.firstExit[cell]; exit < exits.firstExit[cell + 1]; exit++) {
                int at = FlatExits.BOX * exit + axis;
                low = Math.min(low, exits.boxes[at] - exits.boxes[at + 3]);
                high = Math.max(high, exits.boxes[at] + exits.boxes[at + 3]);
            }
            box[axis] = (low + high) / 2;
            box[3 + axis] = (high - low) / 2;
        }
    }

    int cell() {
        return cell;
    }

    /** Seeded by the cell alone, so that the flood's work is the same for every seed and on any thread. */
    SplittableRandom random() {
        return random;
    }

    Row row() {
        return Row.of(Arrays.copyOf(seenCells, seenCount));
    }

    /** Whether this row holds many cells, or is likely to since a finished row in sight does. */
    boolean isWide() {
        return seesWideRow || seenCount >= wideRow;
    }

    boolean sees(int other) {
        return seenFrom[other] == cell;
    }

    void see(int other) {
        if (!sees(other)) {
            seenFrom[other] = cell;
            seenCells[seenCount++] = other;
            seesWideRow = seesWideRow
                    || (rows.isReadable(other, cell) && rows.of(other).size() >= wideRow);
        }
    }

    /** Notes the cells on a line of sight through this one, and tells the later rows among them. */
    void seeLine(int[] cells) {
        for (int other : cells) {
            see(other);
        }
        rows.lines().share(cell, cells);
    }

    /** Whether the cell is neither seen nor known to be hidden. */
    boolean isUndecided(int other) {
        return !sees(other) && maySee(other, cell);
    }

    /** Whether the finished row of {@code viewer}, if it has one yet, leaves open that it sees {@code target}. */
    boolean maySee(int viewer, int target) {
        return !rows.isReadable(viewer, cell) || rows.of(viewer).contains(target);
    }

    /** Whether a line from this cell could pass the exit, for all that its plane and the finished rows say. */
    boolean mayPass(int exit) {
        return exits.depthBelow(exit, box, 0) >= -Tolerances.FLOOD_SLACK && maySee(exits.from(exit), exits.into[exit]);
    }

    /** The next exit of the rim that has not been handed out, or -1. */
    int nextRimExit() {
        while (expandedCount < seenCount) {
            expand(seenCells[expandedCount++]);
        }
        return nextUnseen(rim);
    }

    /** Takes exits from the queue up to the first whose cell is not yet seen, and returns that one, or -1. */
    int nextUnseen(ExitQueue queue) {
        int exit = queue.poll();
        while (exit >= 0 && sees(exits.into[exit])) {
            exit = queue.poll();
        }
        return exit;
    }

    private void expand(int seenCell) {
        for (int exit = exits.firstExit[seenCell]; exit < exits.firstExit[seenCell + 1]; exit++) {
            int next = exits.into[exit];
            if (!isUndecided(next)) {
                continue;
            }
            // Sight is mutual, so a pair is searched from one end only.
            if (rows.isReadable(next, cell)) {
                see(next);
            } else {
                rim.add(exit);
            }
        }
    }
}
