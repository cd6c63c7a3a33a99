package org.pvsbench.method.flood;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Consumer;

/**
 * Follows all the chains that go on from one link, and merges those that meet.
 *
 * <p>The chains that arrive at an exit become one link there: the hull of their sources, the hull of their passes and
 * the union of their goals. Near exits go first, so that most have heard from all their chains when their turn comes.
 * One that hears more goes again, but only so often before it takes the whole of the first source and of its own exit,
 * after which its windows cannot grow. So the cost is polynomial however many chains there are.
 */
final class MergedChains {
    private static final int TURNS_BEFORE_WIDENING = 8;

    private final Stepper stepper;
    private final FlatExits exits;
    private final Consumer<Link> onArrival;
    private final WindowHull hull = new WindowHull();
    private final PriorityQueue<Junction> waiting = new PriorityQueue<>();

    /** Kept from search to search; the first {@code junctionCount} are in use. */
    private final List<Junction> junctions = new ArrayList<>();

    private final int[] junctionOfExit;
    private int junctionCount;
    private int startExit;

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

    /** The listener hears of every step that gets through, before the link is merged with others. */
    MergedChains(Stepper stepper, Consumer<Link> onArrival) {
        this.stepper = stepper;
        this.exits = stepper.exits;
        this.onArrival = onArrival;
        junctionOfExit = new int[exits.count()];
        Arrays.fill(junctionOfExit, -1);
    }

    /** The link must have its beam, and is left as it was. */
    void spreadFrom(Link start) {
        startExit = start.exit;
        spread(start);
        for (Junction junction; (junction = waiting.poll()) != null; ) {
            Link link = junction.link;
            junction.isWaiting = false;
            link.goals &= stepper.goals.beyond(link.exit);
            if (++junction.turns > TURNS_BEFORE_WIDENING) {
                link.source.set(start.source);
                exits.load(link.exit, link.pass);
            }
            long goalsHeard = link.goals;
            if ((goalsHeard != 0 || link.foundNewCell) && stepper.aim(link)) {
                spread(link);
            }
            // A wider beam may reach goals that this one missed.
            link.goals = goalsHeard;
            link.foundNewCell = false;
        }
        while (junctionCount > 0) {
            junctionOfExit[junctions.get(--junctionCount).link.exit] = -1;
        }
    }

    private void spread(Link link) {
        int cell = exits.into[link.exit];
        for (int target = exits.firstExit[cell]; target < exits.firstExit[cell + 1]; target++) {
            if (stepper.isWorthTrying(link, target) && exits.into[target] != stepper.viewpoint.cell()) {
                Junction arrival = spareJunction();
                if (stepper.step(link, target, arrival.link)) {
                    onArrival.accept(arrival.link);
                    merge(arrival);
                }
            }
        }
    }

    private void merge(Junction arrival) {
        Link link = arrival.link;
        if (junctionOfExit[link.exit] < 0) {
            junctionOfExit[link.exit] = junctionCount++;
            arrival.turns = 0;
            arrival.distanceSquared = exits.distanceSquared(startExit, link.exit);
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
