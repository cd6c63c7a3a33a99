package org.pvsbench.flood;

import org.pvsbench.geometry.Tolerances;

/** The cheap tests that a gate must pass to lie on a line from the viewpoint to one goal gate. */
final class Approach {
    private static final double BEHIND = -Tolerances.FLOOD_SLACK;

    private final Gates gates;
    private final Viewpoint viewpoint;
    private final Shaft shaft = new Shaft();
    private int goal;

    Approach(Gates gates, Viewpoint viewpoint) {
        this.gates = gates;
        this.viewpoint = viewpoint;
    }

    /** Takes a new goal, and returns whether it could be passed from the viewpoint at all. */
    boolean aimAt(int goal) {
        this.goal = goal;
        if (gates.depthBelow(goal, viewpoint.box, 0) < BEHIND
                || !viewpoint.maySee(gates.from(goal), gates.into[goal])) {
            return false;
        }
        shaft.span(viewpoint.box, 0, gates.boxes, Gates.BOX * goal);
        return true;
    }

    /** Whether a line to the goal may come in by {@code back} reversed. Tracing from the goal meets gates that way. */
    boolean admitsReverseOf(int back) {
        int before = gates.into[back];
        int target = gates.into[goal];
        return before != target
                && gates.depthBelow(back, gates.boxes, Gates.BOX * goal) >= BEHIND
                && gates.heightAbove(back, viewpoint.box, 0) >= BEHIND
                && viewpoint.maySee(before, target)
                && viewpoint.maySee(before, viewpoint.cell())
                && shaft.meets(gates.boxes, Gates.BOX * back)
                && gates.depthBelow(goal, gates.boxes, Gates.BOX * back) >= BEHIND;
    }
}
