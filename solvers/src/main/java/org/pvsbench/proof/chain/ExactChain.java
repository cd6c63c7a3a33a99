package org.pvsbench.proof.chain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.pvsbench.geometry.Line;
import org.pvsbench.geometry.Side;
import org.pvsbench.proof.checker.WitnessChecker;
import org.pvsbench.scene.Witness;

/** The exact test of one chain: halves its shaft, most promising part first, until all is refuted or a line is found. */
final class ExactChain {
    /** Lines that have the clearance to within rounding can be neither found nor refuted, so halving must end. */
    private static final int MOST_HALVINGS = 20_000;

    private final Passages passages;
    private final List<Passage> chain;

    ExactChain(Passages passages, List<Passage> chain) {
        this.passages = passages;
        this.chain = chain;
    }

    /** @param shaft holds all lines through the chain */
    Decision decide(LineSet shaft, Effort effort) {
        requireOrder(shaft);
        PriorityQueue<Blend> open =
                new PriorityQueue<>(Comparator.comparingDouble(Blend::margin).reversed());
        List<LineSet> parts = List.of(shaft);
        for (int tried = 0; tried < MOST_HALVINGS && !effort.isUsedUp(); tried++) {
            for (LineSet part : parts) {
                chain.forEach(passage -> part.requireForward(passage.plane()));
                effort.spend(chain.size() + part.conditionCount());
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
    private void requireOrder(LineSet shaft) {
        for (int step = 2; step < chain.size() - 1; step++) {
            Passage earlier = chain.get(step - 1);
            Passage later = chain.get(step);
            if (later.window().side(earlier.plane(), 0) != Side.FRONT) {
                shaft.require(new Condition(later.plane(), earlier.plane()));
            }
        }
    }

    /** The line from s to t, if it passes. Plain arithmetic first spares the exact checker nearly all that do not. */
    @Nullable
    Witness witness(Vector3d s, Vector3d t) {
        for (Passage passage : chain) {
            Vector3d crossing = Line.crossing(s, t, passage.plane());
            for (Condition edge : passage.edges()) {
                if (!(edge.inside().distance(crossing) >= 0)) {
                    return null;
                }
            }
        }
        Vector3d nudge = t.sub(s, new Vector3d()).normalize(passages.graph().clearance() / 2);
        List<Integer> cells = new ArrayList<>(List.of(chain.get(0).from()));
        chain.forEach(passage -> cells.add(passage.to()));
        Witness witness = new Witness(
                s.sub(nudge, new Vector3d()),
                t.add(nudge, new Vector3d()),
                cells,
                chain.stream().map(Passage::portal).toList());
        return WitnessChecker.fault(passages.graph(), witness).isEmpty() ? witness : null;
    }
}
