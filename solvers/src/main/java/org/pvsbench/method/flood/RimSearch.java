package org.pvsbench.method.flood;

import org.pvsbench.matrix.Row;

/** Finds a row by taking goals from its rim until none is left. Subclasses carry beams towards the goals. */
abstract class RimSearch implements Rows.Search {
    final Stepper stepper;
    final FlatExits exits;
    final Viewpoint viewpoint;
    final Goals goals;

    RimSearch(Stepper stepper) {
        this.stepper = stepper;
        exits = stepper.exits;
        viewpoint = stepper.viewpoint;
        goals = stepper.goals;
    }

    /** Reaches every goal that can be seen through this exit of the viewpoint's cell. */
    abstract void searchFrom(int source);

    @Override
    public final Row rowOf(int cell) {
        viewpoint.moveTo(cell);
        while (goals.refill()) {
            for (int source = exits.firstExit[cell]; source < exits.firstExit[cell + 1]; source++) {
                if (goals.beyond(source) != 0) {
                    searchFrom(source);
                }
            }
        }
        return viewpoint.row();
    }

    @Override
    public final long steps() {
        return stepper.steps();
    }

    @Override
    public final boolean skipsSettledPairs() {
        return true;
    }
}
