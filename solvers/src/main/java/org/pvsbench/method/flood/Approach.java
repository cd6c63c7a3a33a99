package org.pvsbench.method.flood;

import org.pvsbench.geometry.Tolerances;

/** The cheap tests that an exit must pass to lie on a line from the viewpoint to one goal exit. */
final class Approach {
    private static final double BEHIND = -Tolerances.FLOOD_SLACK;

    private final FlatExits exits;
    private final Viewpoint viewpoint;
    private final BoxHull shaft = new BoxHull();
    private int goal;

    Approach(FlatExits exits, Viewpoint viewpoint) {
        this.exits = exits;
        this.viewpoint = viewpoint;
    }

    /** Takes a new goal, and returns whether it could be passed from the viewpoint at all. */
    boolean aimAt(int goal) {
        this.goal = goal;
        if (!viewpoint.mayPass(goal)) {
            return false;
        }
        shaft.span(viewpoint.box, 0, exits.boxes, FlatExits.BOX * goal);
        return true;
    }

    /** Whether a line to the goal may come in by {@code back} reversed. Tracing from the goal meets exits that way. */
    boolean admitsReverseOf(int back) {
        int before = exits.into[back];
        int target = exits.into[goal];
        return before != target
                && exits.depthBelow(back, exits.boxes, FlatExits.BOX * goal) >= BEHIND
                && exits.heightAbove(back, viewpoint.box, 0) >= BEHIND
                && viewpoint.maySee(before, target)
                && viewpoint.maySee(before, viewpoint.cell())
                && shaft.meets(exits.boxes, FlatExits.BOX * back)
                && exits.depthBelow(goal, exits.boxes, FlatExits.BOX * back) >= BEHIND;
    }
}
