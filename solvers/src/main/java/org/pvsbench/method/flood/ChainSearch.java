package org.pvsbench.method.flood;

import java.util.Arrays;
import org.pvsbench.generator.Context;

/** The depth-first search through chains of exits, with a stack of its own so that a chain may be of any length. */
final class ChainSearch extends RimSearch {
    /** Few real chains are longer. Checking all of a very long one at each new cell would take cubic time. */
    private static final int LINKS_CHECKED = 32;

    private final Approach approach;
    private final Window lastWindow = new Window();
    private final boolean[] onChain;
    private final int[] nextExitAtDepth;
    private Link[] chain = {new Link()};

    ChainSearch(FlatExits exits, Rows rows, Clip clip, Context context) {
        super(exits, rows, clip, context);
        approach = new Approach(exits, viewpoint);
        onChain = new boolean[exits.cellCount()];
        nextExitAtDepth = new int[exits.cellCount()];
    }

    @Override
    void searchFrom(int sourceExit) {
        chain[0].begin(exits, sourceExit);
        chain[0].goals = goals.beyond(sourceExit);
        enter(0);
        for (int depth = 0; depth >= 0; ) {
            if (depth + 1 == chain.length) {
                lengthenChain();
            }
            depth += advance(depth) ? 1 : -1;
        }
    }

    private void lengthenChain() {
        Link[] links = chain;
        chain = new Link[2 * links.length];
        Arrays.setAll(chain, depth -> depth < links.length ? links[depth] : new Link());
    }

    private void enter(int depth) {
        int cell = exits.into[chain[depth].exit];
        nextExitAtDepth[depth] = exits.firstExit[cell];
        onChain[cell] = true;
    }

    /** Puts one more link after the one at {@code depth}, or returns false if all its exits have been tried. */
    private boolean advance(int depth) {
        Link link = chain[depth];
        Link next = chain[depth + 1];
        int cell = exits.into[link.exit];
        for (int exit = nextExitAtDepth[depth]; exit < exits.firstExit[cell + 1]; exit++) {
            int beyond = exits.into[exit];
            if (!isWorthTrying(link, exit)
                    || onChain[beyond]
                    || beyond == viewpoint.cell()
                    || !pass(link, exit, next)) {
                continue;
            }
            if (viewpoint.isUndecided(beyond) && viewpoint.sees(cell) && wholeChainAllows(depth + 1)) {
                goals.reach(beyond);
                next.foundNewCell = true;
            }
            if (aim(next)) {
                nextExitAtDepth[depth] = exit + 1;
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
