package org.pvsbench.flood;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;
import org.pvsbench.generator.Context;

/**
 * The flood with merged windows. All chains from one source gate that arrive at a gate become one link there: the hull
 * of their sources, the hull of their passes and the union of their goals. Near gates go first, so that most have heard
 * from all their chains when their turn comes. One that hears more goes again, but only so often before it takes the
 * whole of both portals, after which its windows cannot grow. So the cost is polynomial however many chains there are.
 */
final class MergedSearch extends RimSearch {
    private static final int TURNS_BEFORE_WIDENING = 8;

    private final WindowHull hull = new WindowHull();
    private final PriorityQueue<Junction> waiting = new PriorityQueue<>();

    /** Kept from search to search; the first {@code junctionCount} are in use. */
    private final List<Junction> junctions = new ArrayList<>();

    private final int[] junctionOfGate;
    private int junctionCount;
    private int sourceGate;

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

    MergedSearch(Gates gates, Rows rows, Context context) {
        super(gates, rows, Clip.SOURCE, context);
        junctionOfGate = new int[gates.count()];
        Arrays.fill(junctionOfGate, -1);
    }

    @Override
    void searchFrom(int sourceGate) {
        this.sourceGate = sourceGate;
        Link first = spareJunction().link;
        first.begin(gates, sourceGate);
        first.goals = goals.beyond(sourceGate);
        junctionCount++;
        spread(first);
        for (Junction junction; (junction = waiting.poll()) != null; ) {
            junction.isWaiting = false;
            junction.link.goals &= goals.beyond(junction.link.gate);
            if (++junction.turns > TURNS_BEFORE_WIDENING) {
                gates.load(sourceGate, junction.link.source);
                gates.load(junction.link.gate, junction.link.pass);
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
            junctionOfGate[junctions.get(--junctionCount).link.gate] = -1;
        }
    }

    private void spread(Link link) {
        int cell = gates.into[link.gate];
        for (int gate = gates.firstGate[cell]; gate < gates.firstGate[cell + 1]; gate++) {
            int beyond = gates.into[gate];
            if (isWorthTrying(link, gate) && beyond != viewpoint.cell()) {
                Junction arrival = spareJunction();
                if (pass(link, gate, arrival.link)) {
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
        if (junctionOfGate[link.gate] < 0) {
            junctionOfGate[link.gate] = junctionCount++;
            arrival.turns = 0;
            arrival.distanceSquared = gates.distanceSquared(sourceGate, link.gate);
            enqueue(arrival);
            return;
        }
        Junction junction = junctions.get(junctionOfGate[link.gate]);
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
