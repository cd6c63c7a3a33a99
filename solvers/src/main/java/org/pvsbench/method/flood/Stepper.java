package org.pvsbench.method.flood;

import org.pvsbench.generator.Context;

/** Takes the steps of one thread's searches, but only those that can lead to a goal, and counts them. */
final class Stepper {
    private static final long STEPS_BETWEEN_CANCEL_CHECKS = 1 << 16;

    final FlatExits exits;
    final Viewpoint viewpoint;
    final Goals goals;
    final Shortcuts shortcuts;
    private final Clip clip;
    private final Context context;
    private long steps;

    Stepper(FlatExits exits, Rows rows, Clip clip, Shortcuts shortcuts, Context context) {
        this.exits = exits;
        this.viewpoint = new Viewpoint(exits, rows, shortcuts.wideRow());
        this.shortcuts = shortcuts;
        this.goals = new Goals(exits, viewpoint);
        this.clip = clip;
        this.context = context;
    }

    /**
     * Whether to try a target from a link. One that has just found a new cell goes on into undecided cells with no goal
     * there: a beam that is already at the rim is the cheapest way to push it outwards.
     */
    boolean isWorthTrying(Link link, int target) {
        return (link.goals & goals.beyond(target)) != 0
                || (link.foundNewCell && viewpoint.isUndecided(exits.into[target]));
    }

    /** {@link Link#stepTo}, after the quick tests that spare most steps. */
    boolean step(Link link, int target, Link next) {
        if (link.beam.misses(exits.boxes, FlatExits.BOX * target) || exits.turnsBack(link.exit, target)) {
            return false;
        }
        if (++steps % STEPS_BETWEEN_CANCEL_CHECKS == 0) {
            context.checkCancelled();
        }
        next.goals = link.goals & goals.beyond(target);
        return link.stepTo(exits, target, clip, next);
    }

    /** Makes the link's beam, drops the goals outside it, and returns whether the link is worth following. */
    boolean aim(Link link) {
        link.aim();
        link.goals = goals.within(link.beam, link.goals);
        return link.goals != 0 || link.foundNewCell;
    }

    long steps() {
        return steps;
    }
}
