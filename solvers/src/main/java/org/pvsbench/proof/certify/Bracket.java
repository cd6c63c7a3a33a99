package org.pvsbench.proof.certify;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.method.guided.WitnessedPairs;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Witness;

/** The two bounds while they close in. Threads may read them together while none changes them. */
final class Bracket {
    /** Two cells, the lower number first, and the fewest portals between them. */
    record Pair(int viewer, int target, int hops) {}

    private final WitnessedPairs lower;
    private final BitSet[] upper;
    private long upperPairs;

    /** Begins with nothing proven hidden. */
    Bracket(int cellCount, WitnessedPairs lower) {
        this.lower = lower;
        upper = new BitSet[cellCount];
        for (int cell = 0; cell < cellCount; cell++) {
            upper[cell] = new BitSet();
            upper[cell].set(0, cellCount);
        }
        upperPairs = (long) cellCount * (cellCount - 1);
    }

    /** A line is a line both ways, so a pair that {@code conservative} lacks in either direction is hidden. */
    void keepWithin(VisibilityMatrix conservative) {
        VisibilityMatrix symmetric = conservative.and(conservative.transposed());
        upperPairs = 0;
        for (int cell = 0; cell < upper.length; cell++) {
            upper[cell].and(symmetric.row(cell));
            upperPairs += upper[cell].cardinality() - 1;
        }
    }

    boolean mightSee(int viewer, int target) {
        return upper[viewer].get(target);
    }

    boolean isUndecided(Pair pair) {
        return mightSee(pair.viewer(), pair.target()) && !lower.sees(pair.viewer(), pair.target());
    }

    void prove(Witness witness) {
        lower.add(witness);
    }

    void hide(Pair pair) {
        upper[pair.viewer()].clear(pair.target());
        upper[pair.target()].clear(pair.viewer());
        upperPairs -= 2;
    }

    /** Nearest first, since a pair proven hidden cuts off the chains to the pairs beyond it. */
    List<Pair> undecided(PortalGraph graph) {
        List<Pair> pairs = new ArrayList<>();
        for (int viewer = 0; viewer < upper.length; viewer++) {
            int[] hops = hopsFrom(viewer, graph);
            for (int target = upper[viewer].nextSetBit(viewer + 1);
                    target >= 0;
                    target = upper[viewer].nextSetBit(target + 1)) {
                if (!lower.sees(viewer, target)) {
                    pairs.add(new Pair(viewer, target, hops[target]));
                }
            }
        }
        pairs.sort(Comparator.comparingInt(Pair::hops));
        return pairs;
    }

    private int[] hopsFrom(int viewer, PortalGraph graph) {
        int[] hops = new int[upper.length];
        Arrays.fill(hops, Integer.MAX_VALUE);
        hops[viewer] = 0;
        Queue<Integer> reached = new ArrayDeque<>(List.of(viewer));
        while (!reached.isEmpty()) {
            int cell = reached.remove();
            for (int portal : graph.portalsOf(cell)) {
                int beyond = graph.portals().get(portal).beyond(cell);
                if (hops[beyond] == Integer.MAX_VALUE && mightSee(viewer, beyond)) {
                    hops[beyond] = hops[cell] + 1;
                    reached.add(beyond);
                }
            }
        }
        return hops;
    }

    long lowerPairs() {
        return lower.pairCount();
    }

    long upperPairs() {
        return upperPairs;
    }

    VisibilityMatrix upper() {
        return VisibilityMatrix.ofRows(upper.length, cell -> upper[cell]);
    }
}
