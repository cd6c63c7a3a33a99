package org.pvsbench.method.flood;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The depth-first search through chains of exits, with a stack of its own so that a chain may be of any length. */
final class ChainSearch extends RimSearch {
    /** Few real chains are longer. Checking all of a very long one at each new cell would take cubic time. */
    private static final int LINKS_CHECKED = 32;

    private final Approach approach;
    private final Window lastWindow = new Window();
    private final boolean[] onChain;
    private final int[] nextTargetAtDepth;
    private Link[] chain = {new Link()};

    /** Made when it is first needed, which on most levels is never. */
    private @Nullable LookAhead lookAhead;

    /** The first link of the chain that has had no look ahead, and the count of steps at which it is due one. */
    private int depthToLookFrom;

    private long stepsToLookAt;

    ChainSearch(Stepper stepper) {
        super(stepper);
        approach = new Approach(exits, viewpoint);
        onChain = new boolean[exits.cellCount()];
        nextTargetAtDepth = new int[exits.cellCount()];
    }

    @Override
    void searchFrom(int source) {
        chain[0].begin(exits, source);
        chain[0].goals = goals.beyond(source);
        enter(0);
        for (int depth = 0; depth >= 0; ) {
            if (depth + 1 == chain.length) {
                lengthenChain();
            }
            if (stepper.steps() >= stepsToLookAt && depthToLookFrom <= depth) {
                dropGoalsOutOfReach(depth);
            }
            depth += advance(depth) ? 1 : -1;
        }
    }

    /**
     * In open space the chains towards a hidden goal are past counting. So each link that has been costly gets one look
     * ahead, from the source outwards: the later the link, the narrower its windows, and the more the look refutes.
     */
    private void dropGoalsOutOfReach(int depth) {
        if (lookAhead == null) {
            lookAhead = new LookAhead(stepper);
        }
        long inReach = lookAhead.goalsInReach(chain[depthToLookFrom]);
        for (int later = depthToLookFrom; later <= depth; later++) {
            chain[later].goals &= inReach;
        }
        planLookAhead(depthToLookFrom + 1);
    }

    private void planLookAhead(int depth) {
        depthToLookFrom = depth;
        stepsToLookAt = stepper.steps() + stepper.shortcuts.stepsBeforeLooking();
    }

    private void lengthenChain() {
        Link[] links = chain;
        chain = new Link[2 * links.length];
        Arrays.setAll(chain, depth -> depth < links.length ? links[depth] : new Link());
    }

    private void enter(int depth) {
        int cell = exits.into[chain[depth].exit];
        nextTargetAtDepth[depth] = exits.firstExit[cell];
        onChain[cell] = true;
        if (depth <= depthToLookFrom) {
            planLookAhead(depth);
        }
    }

    /** Puts one more link after the one at {@code depth}, or returns false if all its exits have been tried. */
    private boolean advance(int depth) {
        Link link = chain[depth];
        Link next = chain[depth + 1];
        int cell = exits.into[link.exit];
        for (int target = nextTargetAtDepth[depth]; target < exits.firstExit[cell + 1]; target++) {
            int beyond = exits.into[target];
            if (!stepper.isWorthTrying(link, target)
                    || onChain[beyond]
                    || beyond == viewpoint.cell()
                    || !stepper.step(link, target, next)) {
                continue;
            }
            if (viewpoint.isUndecided(beyond) && viewpoint.sees(cell) && wholeChainAllows(depth + 1)) {
                goals.reach(next);
            }
            if (stepper.aim(next)) {
                nextTargetAtDepth[depth] = target + 1;
                enter(depth + 1);
                return true;
            }
        }
        onChain[cell] = false;
        return false;
    }

    /**
     * Puts the last exit to every test that would have pruned the chain had that exit been its only goal. The answer
     * is then tighter, and the same whichever goals happened to be searched together.
     */
    private boolean wholeChainAllows(int last) {
        if (!approach.aimAt(chain[last].exit)) {
            return false;
        }
        lastWindow.set(chain[last].pass);
        for (int depth = last - 1; depth >= Math.max(0, last - LINKS_CHECKED); depth--) {
            if (!approach.admitsReverseOf(exits.reverse[chain[depth].exit]) || !chain[depth].beam.clip(lastWindow)) {
                return false;
            }
        }
        return true;
    }
}
