package org.pvsbench.flood;

import java.util.Arrays;
import org.pvsbench.generator.Context;

/** The depth-first search through chains of gates, with a stack of its own so that a chain may be of any length. */
final class ChainSearch extends RimSearch {
    /** Few real chains are longer. Checking all of a very long one at each new cell would take cubic time. */
    private static final int LINKS_CHECKED = 32;

    private final Approach approach;
    private final Window lastWindow = new Window();
    private final boolean[] onChain;
    private final int[] nextGateAtDepth;
    private Link[] chain = {new Link()};

    ChainSearch(Gates gates, Rows rows, Clip clip, Context context) {
        super(gates, rows, clip, context);
        approach = new Approach(gates, viewpoint);
        onChain = new boolean[gates.cellCount()];
        nextGateAtDepth = new int[gates.cellCount()];
    }

    @Override
    void searchFrom(int sourceGate) {
        chain[0].begin(gates, sourceGate);
        chain[0].goals = goals.beyond(sourceGate);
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
        int cell = gates.into[chain[depth].gate];
        nextGateAtDepth[depth] = gates.firstGate[cell];
        onChain[cell] = true;
    }

    /** Puts one more link after the one at {@code depth}, or returns false if all its gates have been tried. */
    private boolean advance(int depth) {
        Link link = chain[depth];
        Link next = chain[depth + 1];
        int cell = gates.into[link.gate];
        for (int gate = nextGateAtDepth[depth]; gate < gates.firstGate[cell + 1]; gate++) {
            int beyond = gates.into[gate];
            if (!isWorthTrying(link, gate)
                    || onChain[beyond]
                    || beyond == viewpoint.cell()
                    || !pass(link, gate, next)) {
                continue;
            }
            if (viewpoint.isUndecided(beyond) && viewpoint.sees(cell) && wholeChainAllows(depth + 1)) {
                goals.reach(beyond);
                next.foundNewCell = true;
            }
            if (aim(next)) {
                nextGateAtDepth[depth] = gate + 1;
                enter(depth + 1);
                return true;
            }
        }
        onChain[cell] = false;
        return false;
    }

    /**
     * Puts the last gate to every test that would have pruned the chain had that gate been its only goal. The answer
     * is then tighter, and the same whichever goals happened to be searched together.
     */
    private boolean wholeChainAllows(int last) {
        if (!approach.aimAt(chain[last].gate)) {
            return false;
        }
        lastWindow.set(chain[last].pass);
        for (int depth = last - 1; depth >= Math.max(0, last - LINKS_CHECKED); depth--) {
            if (!approach.admitsReverseOf(gates.reverse[chain[depth].gate]) || !chain[depth].beam.clip(lastWindow)) {
                return false;
            }
        }
        return true;
    }
}
