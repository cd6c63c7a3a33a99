package org.pvsbench.flood;

/**
 * Up to 64 gates of a viewpoint's rim that one search tries to reach, one bit each, and for every gate the goals that
 * may lie beyond it. A chain is followed only while it still has a goal, which is what makes the flood fast.
 */
final class Goals {
    private final Gates gates;
    private final Viewpoint viewpoint;
    private final Approach approach;
    private final int[] gateOfGoal = new int[Long.SIZE];
    private final Window window = new Window();
    private long unreached;

    private final long[] goalsBeyond;
    private final int[] markedGates;
    private int markedCount;

    /** The gates on the way to the goal last traced, each reversed. */
    private final int[] trail;

    private final long[] lastTraceOfCell;
    private long traceCount;

    Goals(Gates gates, Viewpoint viewpoint) {
        this.gates = gates;
        this.viewpoint = viewpoint;
        approach = new Approach(gates, viewpoint);
        goalsBeyond = new long[gates.count()];
        markedGates = new int[gates.count()];
        trail = new int[gates.count()];
        lastTraceOfCell = new long[gates.cellCount()];
    }

    /** Takes the next gates from the rim, and returns whether there were any. */
    boolean refill() {
        while (markedCount > 0) {
            goalsBeyond[markedGates[--markedCount]] = 0;
        }
        unreached = 0;
        int count = 0;
        for (int gate; count < Long.SIZE && (gate = viewpoint.nextRimGate()) >= 0; ) {
            int trailLength = approach.aimAt(gate) ? traceBack(gate) : 0;
            if (trailLength > 0) {
                mark(trailLength, 1L << count);
                gateOfGoal[count++] = gate;
            }
        }
        return count > 0;
    }

    /** The coarse flood from a goal towards the viewpoint. Returns the length of its trail, or 0 if it fell short. */
    private int traceBack(int goal) {
        long trace = ++traceCount;
        int trailLength = 0;
        trail[trailLength++] = gates.reverse[goal];
        for (int i = 0; i < trailLength; i++) {
            int cell = gates.into[trail[i]];
            boolean isNew = lastTraceOfCell[cell] != trace;
            lastTraceOfCell[cell] = trace;
            if (isNew && cell != viewpoint.cell()) {
                for (int back = gates.firstGate[cell]; back < gates.firstGate[cell + 1]; back++) {
                    if (approach.admitsReverseOf(back)) {
                        trail[trailLength++] = back;
                    }
                }
            }
        }
        return lastTraceOfCell[viewpoint.cell()] == trace ? trailLength : 0;
    }

    private void mark(int trailLength, long goal) {
        unreached |= goal;
        for (int i = 0; i < trailLength; i++) {
            int gate = gates.reverse[trail[i]];
            if (goalsBeyond[gate] == 0) {
                markedGates[markedCount++] = gate;
            }
            goalsBeyond[gate] |= goal;
        }
    }

    /** The goals not yet reached that are this gate or may lie beyond it. */
    long beyond(int gate) {
        return goalsBeyond[gate] & unreached;
    }

    /** Notes that the viewpoint sees a cell, which settles every goal that leads into it. */
    void reach(int cell) {
        viewpoint.see(cell);
        for (long rest = unreached; rest != 0; rest &= rest - 1) {
            if (gates.into[gateOfGoal[Long.numberOfTrailingZeros(rest)]] == cell) {
                unreached &= ~Long.lowestOneBit(rest);
            }
        }
    }

    /** Those of the goals that the beam may touch. */
    long within(Beam beam, long goals) {
        long kept = goals;
        for (long rest = goals; rest != 0; rest &= rest - 1) {
            if (!touches(beam, gateOfGoal[Long.numberOfTrailingZeros(rest)])) {
                kept &= ~Long.lowestOneBit(rest);
            }
        }
        return kept;
    }

    /** The box is the quicker test, but that of a slanted sliver would keep alive chains that cannot reach it. */
    private boolean touches(Beam beam, int gate) {
        if (beam.misses(gates.boxes, Gates.BOX * gate)) {
            return false;
        }
        if (gates.fillsBox[gate]) {
            return true;
        }
        gates.load(gate, window);
        return beam.clip(window);
    }
}
