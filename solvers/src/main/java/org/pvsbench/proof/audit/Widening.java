package org.pvsbench.proof.audit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.pvsbench.generator.Context;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.proof.chain.Decision;
import org.pvsbench.proof.chain.Effort;
import org.pvsbench.proof.chain.ExitTable;
import org.pvsbench.proof.chain.PairSearch;
import org.pvsbench.scene.PortalGraph;

/**
 * Finds out how wide holes are, by the exact search with a larger clearance. The line that first showed a hole says
 * little: most were aimed to graze an edge.
 */
final class Widening {
    /** Working units. Each is tried in turn, so a line's clearance ends within a factor of two of the best, or above the last. */
    private static final double[] CLEARANCES = IntStream.rangeClosed(-6, 6)
            .mapToDouble(power -> Math.scalb(1.0, power))
            .toArray();

    /** A PVS with more holes is plainly broken, and only these many get better lines. */
    private static final int MOST_WIDENED = 5000;

    private static final long EFFORT_TO_WIDEN = 20_000;
    private static final long EFFORT_TO_EXCUSE = 2_000_000;

    /**
     * @param status as far as its width decides it
     * @param widest whether the search for a wider line has ended
     */
    record Outcome(PairWitness line, Hole.Status status, boolean widest) {}

    private final PortalGraph graph;
    private final VisibilityMatrix upper;
    private final double leastClearance;
    private final BooleanSupplier timeIsUp;
    private final Context context;

    Widening(
            PortalGraph graph,
            VisibilityMatrix upper,
            double leastClearance,
            BooleanSupplier timeIsUp,
            Context context) {
        this.timeIsUp = timeIsUp;
        this.graph = graph;
        this.upper = upper;
        this.leastClearance = leastClearance;
        this.context = context;
    }

    List<Outcome> widen(List<PairWitness> lines) {
        boolean excuses = leastClearance > graph.clearance();
        List<Outcome> outcomes = new ArrayList<>(lines.stream()
                .map(line -> new Outcome(
                        line,
                        excuses && line.clearance() < leastClearance ? Hole.Status.UNMEASURED : Hole.Status.FAULT,
                        false))
                .toList());
        if (excuses) {
            tryClearance(outcomes, leastClearance, EFFORT_TO_EXCUSE);
        }
        outcomes.sort(Comparator.comparingDouble(outcome -> -outcome.line().clearance()));
        for (double clearance : CLEARANCES) {
            tryClearance(
                    outcomes.subList(0, Math.min(MOST_WIDENED, outcomes.size())),
                    clearance * graph.unit(),
                    EFFORT_TO_WIDEN);
        }
        return outcomes;
    }

    private void tryClearance(List<Outcome> outcomes, double clearance, long effort) {
        int[] open = IntStream.range(0, outcomes.size())
                .filter(item -> !outcomes.get(item).widest()
                        && outcomes.get(item).line().clearance() < clearance)
                .toArray();
        if (open.length > 0 && !timeIsUp.getAsBoolean()) {
            ExitTable table = new ExitTable(graph, clearance);
            context.beginStage("measuring holes", open.length);
            context.forEach(open.length, context.workers(() -> new PairSearch(table, upper::sees)), (search, item) -> {
                if (timeIsUp.getAsBoolean()) {
                    return;
                }
                Outcome old = outcomes.get(open[item]);
                Decision verdict = search.decide(old.line().viewer(), old.line().target(), Effort.upTo(effort));
                outcomes.set(open[item], after(old, verdict, clearance));
            });
        }
    }

    private Outcome after(Outcome old, Decision verdict, double clearance) {
        boolean narrow = old.status() == Hole.Status.NARROW
                || (verdict instanceof Decision.Blocked && clearance <= leastClearance);
        Hole.Status status = narrow ? Hole.Status.NARROW : Hole.Status.FAULT;
        if (verdict instanceof Decision.Seen seen) {
            return new Outcome(new PairWitness(graph, seen.witness()), status, false);
        }
        return new Outcome(old.line(), status, clearance <= 2 * old.line().clearance());
    }
}
