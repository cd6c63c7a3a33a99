package org.pvsbench.flood;

import java.util.Arrays;

/**
 * What is known so far of one cell's row, and the rim of it: the gates from seen cells into undecided ones.
 *
 * <p>Every cell along a line of sight is seen, so a line to any undecided cell passes a gate of the rim. Once each of
 * those has been found passable or not, the row is whole. The work thus follows the size of the row, not of the level.
 */
final class Viewpoint {
    private final Gates gates;
    private final Rows rows;

    /** The box round the cell's gates, as centre and half-sizes. */
    final double[] box = new double[Gates.BOX];

    private int cell;
    private CellSet seen = new CellSet(0);
    private final int[] seenFrom;
    private final int[] seenCells;
    private int seenCount;
    private int expandedCount;
    private final int[] rim;
    private int rimStart;
    private int rimEnd;

    Viewpoint(Gates gates, Rows rows) {
        this.gates = gates;
        this.rows = rows;
        seenFrom = new int[gates.cellCount()];
        Arrays.fill(seenFrom, -1);
        seenCells = new int[gates.cellCount()];
        rim = new int[gates.count()];
    }

    void moveTo(int cell) {
        this.cell = cell;
        seen = new CellSet(cell);
        seenCount = 0;
        expandedCount = 0;
        rimStart = 0;
        rimEnd = 0;
        see(cell);
        for (int gate = gates.firstGate[cell]; gate < gates.firstGate[cell + 1]; gate++) {
            see(gates.into[gate]);
        }
        boundGates();
    }

    private void boundGates() {
        for (int axis = 0; axis < 3; axis++) {
            double low = Double.POSITIVE_INFINITY;
            double high = Double.NEGATIVE_INFINITY;
            for (int gate = gates.firstGate[cell]; gate < gates.firstGate[cell + 1]; gate++) {
                int at = Gates.BOX * gate + axis;
                low = Math.min(low, gates.boxes[at] - gates.boxes[at + 3]);
                high = Math.max(high, gates.boxes[at] + gates.boxes[at + 3]);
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

    /** The next gate of the rim that has not been handed out, or -1. */
    int nextRimGate() {
        while (expandedCount < seenCount) {
            expand(seenCells[expandedCount++]);
        }
        while (rimStart < rimEnd) {
            int gate = rim[rimStart++];
            if (!sees(gates.into[gate])) {
                return gate;
            }
        }
        return -1;
    }

    private void expand(int seenCell) {
        for (int gate = gates.firstGate[seenCell]; gate < gates.firstGate[seenCell + 1]; gate++) {
            int next = gates.into[gate];
            if (!isUndecided(next)) {
                continue;
            }
            // Sight is mutual, so a pair is searched from one end only.
            if (rows.isReadable(next, cell)) {
                see(next);
            } else {
                rim[rimEnd++] = gate;
            }
        }
    }
}
