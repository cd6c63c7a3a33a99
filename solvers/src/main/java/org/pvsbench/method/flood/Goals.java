package org.pvsbench.method.flood;

/**
 * Up to 64 exits of a viewpoint's rim that one search tries to reach, one bit each, and for every exit the goals that
 * may lie beyond it. A chain is followed only while it still has a goal, which is what makes the flood fast.
 */
final class Goals {
    private final FlatExits exits;
    private final Viewpoint viewpoint;
    private final Approach approach;
    private final int[] exitOfGoal = new int[Long.SIZE];
    private final Window window = new Window();
    private long unreached;

    private final long[] goalsBeyond;
    private final int[] markedExits;
    private int markedCount;

    /** The exits on the way to the goal last traced, each reversed. */
    private final int[] trail;

    private final long[] lastTraceOfCell;
    private long traceCount;

    Goals(FlatExits exits, Viewpoint viewpoint) {
        this.exits = exits;
        this.viewpoint = viewpoint;
        approach = new Approach(exits, viewpoint);
        goalsBeyond = new long[exits.count()];
        markedExits = new int[exits.count()];
        trail = new int[exits.count()];
        lastTraceOfCell = new long[exits.cellCount()];
    }

    /** Takes the next exits from the rim, and returns whether there were any. */
    boolean refill() {
        while (markedCount > 0) {
            goalsBeyond[markedExits[--markedCount]] = 0;
        }
        unreached = 0;
        int count = 0;
        for (int exit; count < Long.SIZE && (exit = viewpoint.nextRimExit()) >= 0; ) {
            int trailLength = approach.aimAt(exit) ? traceBack(exit) : 0;
            if (trailLength > 0) {
                mark(trailLength, 1L << count);
                exitOfGoal[count++] = exit;
            }
        }
        return count > 0;
    }

    /** The coarse flood from a goal towards the viewpoint. Returns the length of its trail, or 0 if it fell short. */
    private int traceBack(int goal) {
        long trace = ++traceCount;
        int trailLength = 0;
        trail[trailLength++] = exits.reverse[goal];
        for (int i = 0; i < trailLength; i++) {
            int cell = exits.into[trail[i]];
            boolean isNew = lastTraceOfCell[cell] != trace;
            lastTraceOfCell[cell] = trace;
            if (isNew && cell != viewpoint.cell()) {
                for (int back = exits.firstExit[cell]; back < exits.firstExit[cell + 1]; back++) {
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
            int exit = exits.reverse[trail[i]];
            if (goalsBeyond[exit] == 0) {
                markedExits[markedCount++] = exit;
            }
            goalsBeyond[exit] |= goal;
        }
    }

    /** The goals not yet reached that are this exit or may lie beyond it. */
    long beyond(int exit) {
        return goalsBeyond[exit] & unreached;
    }

    /** Notes that the viewpoint sees a cell, which settles every goal that leads into it. */
    void reach(int cell) {
        viewpoint.see(cell);
        for (long rest = unreached; rest != 0; rest &= rest - 1) {
            if (exits.into[exitOfGoal[Long.numberOfTrailingZeros(rest)]] == cell) {
                unreached &= ~Long.lowestOneBit(rest);
            }
        }
    }

    /** Those of the goals that the beam may touch. */
    long within(Beam beam, long goals) {
        long kept = goals;
        for (long rest = goals; rest != 0; rest &= rest - 1) {
            if (!touches(beam, exitOfGoal[Long.numberOfTrailingZeros(rest)])) {
                kept &= ~Long.lowestOneBit(rest);
            }
        }
        return kept;
    }

    /** The box is the quicker test, but that of a slanted sliver would keep alive chains that cannot reach it. */
    private boolean touches(Beam beam, int exit) {
        if (beam.misses(exits.boxes, FlatExits.BOX * exit)) {
            return false;
        }
        if (exits.fillsBox[exit]) {
            return true;
        }
        exits.load(exit, window);
        return beam.clip(window);
    }
}
