package org.pvsbench.proof.chain;

import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.pvsbench.geometry.Line;
import org.pvsbench.geometry.Side;
import org.pvsbench.lines.Exit;
import org.pvsbench.proof.checker.WitnessChecker;
import org.pvsbench.scene.Witness;

/**
 * The exact test of one chain. A few guesses find most lines. Failing those, it halves the set of lines, most promising
 * part first, until all is refuted or a line is found.
 */
final class ExactChain {
    /** Lines that have the clearance to within rounding can be neither found nor refuted, so halving must end. */
    private static final int MOST_HALVINGS = 20_000;

    private static final int ROUNDS_OF_GUESSES = 2;

    /** Weighing a condition takes about as long as passing this many exits. */
    private static final int STEPS_PER_CONDITION = 2;

    private final ExitTable table;
    private final int[] numbers;
    private final List<Exit> chain = new ArrayList<>();

    ExactChain(ExitTable table, int... numbers) {
        this.table = table;
        this.numbers = numbers;
        for (int number : numbers) {
            chain.add(table.exits[number]);
        }
    }

    /** For a chain of one exit. */
    Decision straightThrough() {
        Vector3dc middle = chain.get(0).middle();
        Vector3d step = chain.get(0).plane().normal().mul(table.graph.unit());
        Witness witness = witness(middle.sub(step, new Vector3d()), step.add(middle));
        return witness == null ? Decision.UNDECIDED : new Decision.Seen(witness);
    }

    /**
     * @param ends holds all lines through the chain, and is narrowed further
     * @param guess scratch space
     */
    Decision decide(LineEnds ends, LineEnds guess, Effort effort) {
        for (int round = 0; round < 2 * ROUNDS_OF_GUESSES; round++) {
            effort.spend(numbers.length);
            guess.set(ends);
            (round % 2 == 0 ? guess.source : guess.target).shrinkToCenter();
            Witness witness = guess.passAll(numbers) ? witness(guess.source.center(), guess.target.center()) : null;
            if (witness != null) {
                return new Decision.Seen(witness);
            }
            if (round % 2 == 0 && !ends.passAll(numbers)) {
                return Decision.BLOCKED;
            }
        }
        return halve(new LineSet(ends, chain, table.rounding), effort);
    }

    private Decision halve(LineSet all, Effort effort) {
        requireOrder(all);
        PriorityQueue<Blend> open = new PriorityQueue<>((one, other) -> Double.compare(other.margin(), one.margin()));
        List<LineSet> parts = List.of(all);
        for (int tried = 0; tried < MOST_HALVINGS && !effort.isUsedUp(); tried++) {
            for (LineSet part : parts) {
                for (Exit exit : chain) {
                    part.requireForward(exit.plane());
                }
                effort.spend(STEPS_PER_CONDITION * (chain.size() + part.conditionCount()));
                Blend blend = Blend.of(part);
                if (blend != null) {
                    Witness witness = witness(blend.start(), blend.end());
                    if (witness != null) {
                        return new Decision.Seen(witness);
                    }
                    open.add(blend);
                }
            }
            if (open.isEmpty()) {
                return Decision.BLOCKED;
            }
            parts = open.remove().halves();
        }
        return Decision.UNDECIDED;
    }

    /** In a convex cell a line cannot meet its exit before its entrance, so this is seldom needed. */
    private void requireOrder(LineSet lines) {
        for (int step = 2; step < chain.size() - 1; step++) {
            Exit earlier = chain.get(step - 1);
            Exit later = chain.get(step);
            if (later.window().side(earlier.plane(), 0) != Side.FRONT) {
                lines.require(new Condition(later.plane(), earlier.plane()));
            }
        }
    }

    /** The line from s to t, if it passes. Plain arithmetic first spares the checker nearly all that do not. */
    private @Nullable Witness witness(Vector3d s, Vector3d t) {
        int[] cells = new int[chain.size() + 1];
        int[] portals = new int[chain.size()];
        cells[0] = chain.get(0).from();
        for (int step = 0; step < portals.length; step++) {
            Exit exit = chain.get(step);
            Vector3d crossing = Line.crossing(s, t, exit.plane());
            for (int edge = 0; edge < exit.edges().size(); edge++) {
                if (!(exit.edges().get(edge).distance(crossing) >= 0)) {
                    return null;
                }
            }
            cells[step + 1] = exit.into();
            portals[step] = exit.portal();
        }
        Vector3d nudge = t.sub(s, new Vector3d()).normalize(table.graph.clearance() / 2);
        Witness witness = Witness.of(s.sub(nudge, new Vector3d()), nudge.add(t), cells, portals);
        return WitnessChecker.holds(table.graph, witness) ? witness : null;
    }
}
