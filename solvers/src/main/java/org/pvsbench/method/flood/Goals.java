package org.pvsbench.method.flood;

import org.jspecify.annotations.Nullable;

/**
 * Up to 64 exits of a viewpoint's rim that one search tries to reach, one bit each, and for every exit the goals that
 * may lie beyond it. A chain is followed only while it still has a goal, which is what makes the flood fast.
 */
final class Goals {
    private final FlatExits exits;
    private final Viewpoint viewpoint;
    private final Trail trail;
    private final int[] exitOfGoal = new int[Long.SIZE];
    private final Window window = new Window();
    private long unreached;

    private final long[] goalsBeyond;
    private final int[] markedExits;
    private int markedCount;

    /** Null until a row is wide. */
    private @Nullable RimLines lines;

    Goals(FlatExits exits, Viewpoint viewpoint) {
        this.exits = exits;
        this.viewpoint = viewpoint;
        trail = new Trail(exits, viewpoint);
        goalsBeyond = new long[exits.count()];
        markedExits = new int[exits.count()];
        // If they are sure to be needed, laying them out must not count as the first row's time.
        lines = viewpoint.isWide() ? new RimLines(exits, viewpoint, trail) : null;
    }

    /** Takes the next exits from the rim, and returns whether there were any. */
    boolean refill() {
        while (markedCount > 0) {
            goalsBeyond[markedExits[--markedCount]] = 0;
        }
        unreached = 0;
        int count = 0;
        for (int exit; count < Long.SIZE && (exit = nextGoal()) >= 0; ) {
            markTrail(1L << count);
            exitOfGoal[count++] = exit;
        }
        dropGoalsSeen();
        return count > 0;
    }

    /** The next exit of the rim whose trail reaches the viewpoint, with that trail traced, or -1. */
    private int nextGoal() {
        while (!viewpoint.isWide()) {
            int exit = viewpoint.nextRimExit();
            if (exit < 0 || trail.traceBackFrom(exit)) {
                return exit;
            }
        }
        return lines().nextGoal();
    }

    private RimLines lines() {
        if (lines == null) {
            lines = new RimLines(exits, viewpoint, trail);
        }
        return lines;
    }

    private void markTrail(long goal) {
        unreached |= goal;
        for (int i = 0; i < trail.length(); i++) {
            int exit = trail.exit(i);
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

    /** Notes that the viewpoint sees the cell at the end of this chain, which settles every goal that leads into it. */
    void reach(Link chain) {
        viewpoint.see(exits.into[chain.exit]);
        chain.foundNewCell = true;
        if (viewpoint.isWide()) {
            lines().castAlong(chain);
        }
        dropGoalsSeen();
    }

    private void dropGoalsSeen() {
        for (long rest = unreached; rest != 0; rest &= rest - 1) {
            if (viewpoint.sees(exits.into[exitOfGoal[Long.numberOfTrailingZeros(rest)]])) {
                unreached &= ~Long.lowestOneBit(rest);
            }
        }
    }

    /** The one among these goals that is this exit, or else none. */
    long at(int exit, long goals) {
        for (long rest = viewpoint.sees(exits.into[exit]) ? 0 : goals; rest != 0; rest &= rest - 1) {
            if (exitOfGoal[Long.numberOfTrailingZeros(rest)] == exit) {
                return Long.lowestOneBit(rest);
            }
        }
        return 0;
    }

    /** No search pursues these goals until they are {@linkplain #restore restored}. */
    void setAside(long goals) {
        unreached &= ~goals;
    }

    void restore(long goals) {
        unreached |= goals;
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
