package org.pvsbench.proof.certify;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.joml.Vector3d;
import org.pvsbench.generator.Context;
import org.pvsbench.lines.FlatPortals;
import org.pvsbench.lines.PortalWalk;
import org.pvsbench.proof.certify.Bracket.Pair;
import org.pvsbench.proof.chain.Decision;
import org.pvsbench.proof.chain.Effort;
import org.pvsbench.proof.chain.PairSearch;
import org.pvsbench.proof.chain.Passages;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Witness;

/**
 * Puts each undecided pair to the exact search, in sweeps that allow more and more effort, so that a few hard pairs
 * cannot starve the rest.
 *
 * <p>A batch of pairs reads the bracket as earlier batches left it, and its verdicts are entered in order for as long as
 * the budget lasts. Neither threads nor budget change that order: a larger budget only goes further along it.
 */
final class GapSearch {
    private static final long FIRST_EFFORT = 1 << 14;
    private static final int EFFORT_GROWTH = 8;
    private static final long EFFORT_PER_BATCH = 1 << 22;
    private static final int SMALLEST_BATCH = 16;

    private record Attempt(Decision verdict, long work) {}

    private final PortalGraph graph;
    private final Bracket bracket;
    private final Budget budget;
    private final History history;
    private final Context context;
    private final Passages passages;
    private final PortalWalk walk;
    private long work;

    GapSearch(PortalGraph graph, Bracket bracket, Budget budget, History history, Context context) {
        this.graph = graph;
        this.bracket = bracket;
        this.budget = budget;
        this.history = history;
        this.context = context;
        passages = new Passages(graph);
        walk = new PortalWalk(new FlatPortals(graph));
    }

    void run() {
        List<Pair> open = isSpent() ? List.of() : bracket.undecided(graph);
        for (long effort = FIRST_EFFORT; !open.isEmpty() && !isSpent(); effort *= EFFORT_GROWTH) {
            open = sweep(open, effort);
        }
    }

    /** Returns the pairs that more effort might settle. */
    private List<Pair> sweep(List<Pair> pairs, long effort) {
        context.beginStage("exact search", pairs.size());
        List<Pair> unfinished = new ArrayList<>();
        Iterator<Pair> waiting = pairs.iterator();
        while (waiting.hasNext() && !isSpent()) {
            List<Pair> batch = nextBatch(waiting, Math.max(SMALLEST_BATCH, EFFORT_PER_BATCH / effort));
            long allowed = Math.min(effort, budget.work() - work);
            List<Attempt> attempts = context.map(batch.size(), item -> attempt(batch.get(item), allowed));
            for (int item = 0; item < attempts.size() && work < budget.work(); item++) {
                work += attempts.get(item).work();
                if (work < budget.work()
                        && !enter(batch.get(item), attempts.get(item).verdict())
                        && attempts.get(item).work() >= effort) {
                    unfinished.add(batch.get(item));
                }
            }
            history.note("exact search", work, bracket);
        }
        return unfinished;
    }

    private List<Pair> nextBatch(Iterator<Pair> waiting, long size) {
        List<Pair> batch = new ArrayList<>();
        while (waiting.hasNext() && batch.size() < size) {
            Pair pair = waiting.next();
            if (bracket.isUndecided(pair)) {
                batch.add(pair);
            }
        }
        return batch;
    }

    private Attempt attempt(Pair pair, long allowed) {
        Effort effort = new Effort(allowed, this::isOutOfTime);
        Decision verdict = PairSearch.decide(passages, pair.viewer(), pair.target(), bracket::mightSee, effort);
        return new Attempt(verdict, effort.spent());
    }

    /** Returns whether the verdict settles the pair. */
    private boolean enter(Pair pair, Decision verdict) {
        if (verdict instanceof Decision.Seen seen) {
            bracket.prove(extended(seen.witness()));
            bracket.prove(seen.witness());
        } else if (verdict instanceof Decision.Blocked) {
            bracket.hide(pair);
        }
        return !(verdict instanceof Decision.Undecided);
    }

    /** The same line from wall to wall. The walk is a little more cautious than the search, so it may end sooner. */
    private Witness extended(Witness witness) {
        Vector3d start = new Vector3d(witness.start());
        Vector3d way = new Vector3d(witness.end()).sub(start);
        walk.line(witness.cells().get(0), start.x, start.y, start.z, way.x, way.y, way.z);
        return walk.witness();
    }

    private boolean isSpent() {
        return work >= budget.work() || isOutOfTime();
    }

    private boolean isOutOfTime() {
        context.checkCancelled();
        return history.seconds() >= budget.seconds();
    }
}
