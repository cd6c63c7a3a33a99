package org.pvsbench.method.flood;

/** The exits that may lie on a line from the viewpoint to one goal, found by a coarse flood back from the goal. */
final class Trail {
    private final FlatExits exits;
    private final Viewpoint viewpoint;
    private final Approach approach;

    /** Each exit is reversed, as the flood back met it. */
    private final int[] backwards;

    private final long[] lastTraceOfCell;
    private long traceCount;
    private int length;

    Trail(FlatExits exits, Viewpoint viewpoint) {
        this.exits = exits;
        this.viewpoint = viewpoint;
        approach = new Approach(exits, viewpoint);
        backwards = new int[exits.count()];
        lastTraceOfCell = new long[exits.cellCount()];
    }

    /** Becomes the trail to this goal, and returns whether it reaches the viewpoint. */
    boolean traceBackFrom(int goal) {
        if (!approach.aimAt(goal)) {
            return false;
        }
        long trace = ++traceCount;
        int count = 0;
        backwards[count++] = exits.reverse[goal];
        for (int i = 0; i < count; i++) {
            int cell = exits.into[backwards[i]];
            boolean isNew = lastTraceOfCell[cell] != trace;
            lastTraceOfCell[cell] = trace;
            if (isNew && cell != viewpoint.cell()) {
                for (int back = exits.firstExit[cell]; back < exits.firstExit[cell + 1]; back++) {
                    if (approach.admitsReverseOf(back)) {
                        backwards[count++] = back;
                    }
                }
            }
        }
        length = count;
        return lastTraceOfCell[viewpoint.cell()] == trace;
    }

    int length() {
        return length;
    }

    /** An exit of the trail, taken towards the goal. */
    int exit(int index) {
        return exits.reverse[backwards[index]];
    }
}
