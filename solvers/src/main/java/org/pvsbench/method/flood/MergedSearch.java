package org.pvsbench.method.flood;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;
import org.pvsbench.generator.Context;

/**
 * The flood with merged windows. All chains from one source exit that arrive at an exit become one link there: the hull
 * of their sources, the hull of their passes and the union of their goals. Near exits go first, so that most have heard
 * from all their chains when their turn comes. One that hears more goes again, but only so often before it takes the
 * whole of both portals, after which its windows cannot grow. So the cost is polynomial however many chains there are.
 */
final class MergedSearch extends RimSearch {
    private static final int TURNS_BEFORE_WIDENING = 8;

    private final WindowHull hull = new WindowHull();
    private final PriorityQueue<Junction> waiting = new PriorityQueue<>();

    /** Kept from search to search; the first {@code junctionCount} are in use. */
    private final List<Junction> junctions = new ArrayList<>();

    private final int[] junctionOfExit;
    private int junctionCount;
    private int sourceExit;

    private static final class Junction implements Comparable<Junction> {
        final Link link = new Link();
        double distanceSquared;
        int turns;
        boolean isWaiting;

        @Override
        public int compareTo(Junction other) {
            return Double.compare(distanceSquared, other.distanceSquared);
        }
    }

    MergedSearch(FlatExits exits, Rows rows, Context context) {
        super(exits, rows, Clip.SOURCE, context);
        junctionOfExit = new int[exits.count()];
        Arrays.fill(junctionOfExit, -1);
    }

    @Override
    void searchFrom(int sourceExit) {
        this.sourceExit = sourceExit;
        Link first = spareJunction().link;
        first.begin(exits, sourceExit);
        first.goals = goals.beyond(sourceExit);
        junctionCount++;
        spread(first);
        for (Junction junction; (junction = waiting.poll()) != null; ) {
            junction.isWaiting = false;
            junction.link.goals &= goals.beyond(junction.link.exit);
            if (++junction.turns > TURNS_BEFORE_WIDENING) {
                exits.load(sourceExit, junction.link.source);
                exits.load(junction.link.exit, junction.link.pass);
            }
            long goalsHeard = junction.link.goals;
            if (aim(junction.link)) {
                spread(junction.link);
            }
            // A wider beam may reach goals that this one missed.
            junction.link.goals = goalsHeard;
            junction.link.foundNewCell = false;
        }
        while (junctionCount > 0) {
            junctionOfExit[junctions.get(--junctionCount).link.exit] = -1;
        }
    }

    private void spread(Link link) {
        int cell = exits.into[link.exit];
        for (int exit = exits.firstExit[cell]; exit < exits.firstExit[cell + 1]; exit++) {
            int beyond = exits.into[exit];
            if (isWorthTrying(link, exit) && beyond != viewpoint.cell()) {
                Junction arrival = spareJunction();
                if (pass(link, exit, arrival.link)) {
                    arrive(arrival, beyond);
                }
            }
        }
    }

    private void arrive(Junction arrival, int cell) {
        Link link = arrival.link;
        if (viewpoint.isUndecided(cell)) {
            goals.reach(cell);
            link.foundNewCell = true;
        }
        if (junctionOfExit[link.exit] < 0) {
            junctionOfExit[link.exit] = junctionCount++;
            arrival.turns = 0;
            arrival.distanceSquared = exits.distanceSquared(sourceExit, link.exit);
            enqueue(arrival);
            return;
        }
        Junction junction = junctions.get(junctionOfExit[link.exit]);
        boolean grew = (link.goals & ~junction.link.goals) != 0;
        junction.link.goals |= link.goals;
        if (junction.turns <= TURNS_BEFORE_WIDENING) {
            grew |= hull.merge(junction.link.source, link.source);
            grew |= hull.merge(junction.link.pass, link.pass);
        }
        if (grew && !junction.isWaiting) {
            enqueue(junction);
        }
    }

    private void enqueue(Junction junction) {
        junction.isWaiting = true;
        waiting.add(junction);
    }

    private Junction spareJunction() {
        if (junctionCount == junctions.size()) {
            junctions.add(new Junction());
        }
        return junctions.get(junctionCount);
    }
}
