package org.pvsbench.flood;

import org.pvsbench.generator.Context;

/** Finds a row by taking goals from its rim until none is left. Subclasses carry beams towards the goals. */
abstract class RimSearch implements Rows.Search {
    private static final long STEPS_BETWEEN_CANCEL_CHECKS = 1 << 16;

    final Gates gates;
    final Viewpoint viewpoint;
    final Goals goals;
    private final Clip clip;
    private final Context context;
    private long steps;

    RimSearch(Gates gates, Rows rows, Clip clip, Context context) {
        this.gates = gates;
        this.viewpoint = new Viewpoint(gates, rows);
        this.goals = new Goals(gates, viewpoint);
        this.clip = clip;
        this.context = context;
    }

    /** Reaches every goal that can be seen through this gate of the viewpoint's cell. */
    abstract void searchFrom(int sourceGate);

    @Override
    public final CellSet rowOf(int cell) {
        viewpoint.moveTo(cell);
        while (goals.refill()) {
            for (int gate = gates.firstGate[cell]; gate < gates.firstGate[cell + 1]; gate++) {
                if (goals.beyond(gate) != 0) {
                    searchFrom(gate);
                }
            }
        }
        return viewpoint.row();
    }

    /**
     * Whether to try a gate from a link. One that has just found a new cell goes on into undecided cells with no goal
     * there: a beam that is already at the rim is the cheapest way to push it outwards.
     */
    final boolean isWorthTrying(Link link, int gate) {
        return (link.goals & goals.beyond(gate)) != 0 || (link.foundNewCell && viewpoint.isUndecided(gates.into[gate]));
    }

    /** Makes the windows of {@code next} from a link and the gate after it, and returns whether the beam gets through. */
    final boolean pass(Link link, int gate, Link next) {
        if (link.beam.misses(gates.boxes, Gates.BOX * gate) || gates.turnsBack(link.gate, gate)) {
            return false;
        }
        if (++steps % STEPS_BETWEEN_CANCEL_CHECKS == 0) {
            context.checkCancelled();
        }
        next.load(gates, gate);
        next.goals = link.goals & goals.beyond(gate);
        return next.follow(link, clip);
    }

    /** Makes the link's beam, and returns whether it is worth following. */
    final boolean aim(Link link) {
        link.aim();
        link.goals = goals.within(link.beam, link.goals);
        return link.goals != 0 || link.foundNewCell;
    }

    @Override
    public final long steps() {
        return steps;
    }
}
