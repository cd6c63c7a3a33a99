package org.pvsbench.method.flood;

import java.util.Arrays;

/**
 * What is known so far of one cell's row, and the rim of it: the exits from seen cells into undecided ones.
 *
 * <p>Every cell along a line of sight is seen, so a line to any undecided cell passes an exit of the rim. Once each of
 * those has been found passable or not, the row is whole. The work thus follows the size of the row, not of the level.
 */
final class Viewpoint {
    private final FlatExits exits;
    private final Rows rows;

    /** The box round the cell's exits, as centre and half-sizes. */
    final double[] box = new double[FlatExits.BOX];

    private int cell;
    private CellSet seen = new CellSet(0);
    private final int[] seenFrom;
    private final int[] seenCells;
    private int seenCount;
    private int expandedCount;
    private final int[] rim;
    private int rimStart;
    private int rimEnd;

    Viewpoint(FlatExits exits, Rows rows) {
        this.exits = exits;
        this.rows = rows;
        seenFrom = new int[exits.cellCount()];
        Arrays.fill(seenFrom, -1);
        seenCells = new int[exits.cellCount()];
        rim = new int[exits.count()];
    }

    void moveTo(int cell) {
        this.cell = cell;
        seen = new CellSet(cell);
        seenCount = 0;
        expandedCount = 0;
        rimStart = 0;
        rimEnd = 0;
        see(cell);
        for (int exit = exits.firstExit[cell]; exit < exits.firstExit[cell + 1]; exit++) {
            see(exits.into[exit]);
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

    CellSet row() {
        return seen;
    }

    boolean sees(int other) {
        return seenFrom[other] == cell;
    }

    void see(int other) {
        if (!sees(other)) {
            seenFrom[other] = cell;
            seenCells[seenCount++] = other;
            seen.add(other);
        }
    }

    /** Whether the cell is neither seen nor known to be hidden. */
    boolean isUndecided(int other) {
        return !sees(other) && maySee(other, cell);
    }

    /** Whether the finished row of {@code viewer}, if it has one yet, leaves open that it sees {@code target}. */
    boolean maySee(int viewer, int target) {
        return !rows.isReadable(viewer, cell) || rows.of(viewer).contains(target);
    }

    /** The next exit of the rim that has not been handed out, or -1. */
    int nextRimExit() {
        while (expandedCount < seenCount) {
            expand(seenCells[expandedCount++]);
        }
        while (rimStart < rimEnd) {
            int exit = rim[rimStart++];
            if (!sees(exits.into[exit])) {
                return exit;
            }
        }
        return -1;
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
                rim[rimEnd++] = exit;
            }
        }
    }
}
