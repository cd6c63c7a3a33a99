package org.pvsbench.method.flood;

import org.pvsbench.generator.Context;

/** Finds a row by taking goals from its rim until none is left. Subclasses carry beams towards the goals. */
abstract class RimSearch implements Rows.Search {
    private static final long STEPS_BETWEEN_CANCEL_CHECKS = 1 << 16;

    final FlatExits exits;
    final Viewpoint viewpoint;
    final Goals goals;
    private final Clip clip;
    private final Context context;
    private long steps;

    RimSearch(FlatExits exits, Rows rows, Clip clip, Context context) {
        this.exits = exits;
        this.viewpoint = new Viewpoint(exits, rows);
        this.goals = new Goals(exits, viewpoint);
        this.clip = clip;
        this.context = context;
    }

    /** Reaches every goal that can be seen through this exit of the viewpoint's cell. */
    abstract void searchFrom(int sourceExit);

    @Override
    public final CellSet rowOf(int cell) {
        viewpoint.moveTo(cell);
        while (goals.refill()) {
            for (int exit = exits.firstExit[cell]; exit < exits.firstExit[cell + 1]; exit++) {
                if (goals.beyond(exit) != 0) {
                    searchFrom(exit);
                }
            }
        }
        return viewpoint.row();
    }

    /**
     * Whether to try an exit from a link. One that has just found a new cell goes on into undecided cells with no goal
     * there: a beam that is already at the rim is the cheapest way to push it outwards.
     */
    final boolean isWorthTrying(Link link, int exit) {
        return (link.goals & goals.beyond(exit)) != 0 || (link.foundNewCell && viewpoint.isUndecided(exits.into[exit]));
    }

    /** Makes the windows of {@code next} from a link and the exit after it, and returns whether the beam gets through. */
    final boolean pass(Link link, int exit, Link next) {
        if (link.beam.misses(exits.boxes, FlatExits.BOX * exit) || exits.turnsBack(link.exit, exit)) {
            return false;
        }
        if (++steps % STEPS_BETWEEN_CANCEL_CHECKS == 0) {
            context.checkCancelled();
        }
        next.load(exits, exit);
        next.goals = link.goals & goals.beyond(exit);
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
