package org.pvsbench.proof.chain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.pvsbench.lines.Exit;

/**
 * Searches all chains between two cells. It fixes the first and last exit, so that both ends narrow the lines from the
 * start, and then grows the chain from whichever end has fewer ways on. Each thread needs its own.
 *
 * <p>Any part of a line is a line. So a chain need not visit a cell twice, and all its cells must see each other.
 */
public final class PairSearch {
    /** Rules out pairs of cells. It may say yes wrongly, but never no. */
    @FunctionalInterface
    public interface MightSee {
        boolean test(int cell, int other);
    }

    /** The search recurses for each exit, so it gives up a longer chain. Real levels have none over a few hundred. */
    private static final int LONGEST_CHAIN = 3000;

    private static final int STEPS_BEFORE_REPASSING = 512;
    private static final int EXITS_BETWEEN_REPASSES = 4;

    private final ExitTable table;
    private final MightSee mightSee;
    private final LineEnds guess;
    private Effort effort = Effort.upTo(0);
    private int viewer;
    private int target;

    /** The chain's first exits from the start of the array, and its last from the end. */
    private final int[] chain;

    private final boolean[] onChain;
    private int headLength;
    private int tailStart;

    /** The ways on that wait at each depth of the search, kept from one search to the next. */
    private final List<LineEnds> stack = new ArrayList<>();

    public PairSearch(ExitTable table, MightSee mightSee) {
        this.table = table;
        this.mightSee = mightSee;
        guess = new LineEnds(table);
        chain = new int[table.leaving.length + 1];
        onChain = new boolean[table.leaving.length];
    }

    public Decision decide(int viewer, int target, Effort effort) {
        this.viewer = viewer;
        this.target = target;
        this.effort = effort;
        effort.spend(1);
        Decision verdict = Decision.BLOCKED;
        for (int first : table.leaving[viewer]) {
            int near = table.exits[first].into();
            if (near == target) {
                verdict = either(verdict, new ExactChain(table, first).straightThrough());
            } else if (mightSee.test(target, near)) {
                verdict = either(verdict, leavingBy(first, near));
            }
            if (verdict instanceof Decision.Seen) {
                break;
            }
        }
        return verdict;
    }

    /** The verdict on two sets of lines together, of which the first holds no known line. */
    private static Decision either(Decision sofar, Decision next) {
        return next instanceof Decision.Blocked ? sofar : next;
    }

    private Decision leavingBy(int first, int near) {
        Decision verdict = Decision.BLOCKED;
        for (int back : table.leaving[target]) {
            int far = table.exits[back].into();
            if (far != viewer
                    && mightSee.test(viewer, far)
                    && mightSee.test(near, far)
                    && !table.turnsBack(first, back ^ 1)) {
                effort.spend(1);
                if (slot(0).span(first, back ^ 1)) {
                    chain[0] = first;
                    chain[chain.length - 1] = back ^ 1;
                    headLength = 1;
                    tailStart = chain.length - 1;
                    verdict = either(verdict, grow(slot(0), near, far, 1));
                }
                if (verdict instanceof Decision.Seen) {
                    break;
                }
            }
        }
        return verdict;
    }

    /** Fills the gap between the two cells. The stack is free from {@code free} on. */
    private Decision grow(LineEnds ends, int near, int far, int free) {
        if (effort.isUsedUp() || headLength + chain.length - tailStart > LONGEST_CHAIN) {
            return Decision.UNDECIDED;
        }
        if (near == far) {
            return new ExactChain(table, wholeChain()).decide(ends, guess, effort);
        }
        if (isWorthRepassing() && !repass(ends)) {
            return Decision.BLOCKED;
        }
        onChain[near] = true;
        onChain[far] = true;
        int middle = pushWays(ends, near, far, 0, free, Integer.MAX_VALUE);
        int top = middle - free <= 1 ? middle : pushWays(ends, far, near, 1, middle, middle - free);
        boolean growsHead = middle - free <= Math.max(1, top - middle);
        Decision verdict = Decision.BLOCKED;
        for (int way = growsHead ? free : middle; way < (growsHead ? middle : top); way++) {
            LineEnds narrower = stack.get(way);
            Exit exit = table.exits[narrower.exit];
            chain[growsHead ? headLength++ : --tailStart] = narrower.exit;
            verdict =
                    either(verdict, grow(narrower, growsHead ? exit.into() : near, growsHead ? far : exit.from(), top));
            headLength -= growsHead ? 1 : 0;
            tailStart += growsHead ? 0 : 1;
            onChain[near] = true;
            onChain[far] = true;
            if (verdict instanceof Decision.Seen) {
                break;
            }
        }
        onChain[near] = false;
        onChain[far] = false;
        return verdict;
    }

    /** Exits that were passed while the ends were wider may cut them again, which pays in a search that drags on. */
    private boolean isWorthRepassing() {
        return effort.spent() > STEPS_BEFORE_REPASSING && (headLength - tailStart) % EXITS_BETWEEN_REPASSES == 0;
    }

    private boolean repass(LineEnds ends) {
        int[] exits = wholeChain();
        effort.spend(exits.length);
        return ends.passAll(exits);
    }

    /**
     * Pushes the lines that are left by each exit of a cell, and returns the new top of the stack.
     *
     * @param turn 0 for the exits out of the cell, and 1 for those into it
     * @param enough the number of ways at which this end is known not to be the better one
     */
    private int pushWays(LineEnds ends, int cell, int otherEnd, int turn, int free, int enough) {
        int top = free;
        int previous = turn == 0 ? chain[headLength - 1] : chain[tailStart];
        for (int out : table.leaving[cell]) {
            int next = table.exits[out].into();
            if (top - free < enough
                    && (next == otherEnd || fits(next, otherEnd))
                    && !table.turnsBack(previous, out ^ turn)) {
                effort.spend(1);
                LineEnds narrower = slot(top);
                narrower.set(ends);
                top += narrower.pass(out ^ turn) ? 1 : 0;
            }
        }
        return top;
    }

    private boolean fits(int cell, int otherEnd) {
        return !onChain[cell]
                && cell != viewer
                && cell != target
                && mightSee.test(viewer, cell)
                && mightSee.test(target, cell)
                && mightSee.test(/* cell= */ otherEnd, /* other= */ cell);
    }

    private LineEnds slot(int index) {
        if (index == stack.size()) {
            stack.add(new LineEnds(table));
        }
        return stack.get(index);
    }

    private int[] wholeChain() {
        int[] whole = Arrays.copyOf(chain, headLength + chain.length - tailStart);
        System.arraycopy(chain, tailStart, whole, headLength, chain.length - tailStart);
        return whole;
    }
}
