package org.pvsbench.proof.shaft;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.pvsbench.generator.Context;
import org.pvsbench.proof.checker.HiddenClaim;
import org.pvsbench.proof.checker.Vantage;
import org.pvsbench.proof.shaft.TargetSearch.Outcome;
import org.pvsbench.scene.Mesh;
import org.pvsbench.trace.TriangleTree;

/**
 * Narrows a mesh's bounds in passes over all that is undecided. A pass runs in batches whose size depends on the work
 * alone, and takes their outcomes in order, so the result is the same on any number of threads.
 */
public final class ShaftSearch {
    /** The largest node of the tree that is one thread's task. */
    private static final int MOST_IN_SUBTREE = 2048;

    /** A group is given these steps for each of its triangles, up to the next limit, before it is split. */
    private static final int GROUP_STEPS_PER_TRIANGLE = 8;

    private static final int MOST_GROUP_STEPS = 4096;

    /** A subtree is left to the single triangles once its groups have taken this many steps for each. */
    private static final int SUBTREE_STEPS_PER_TRIANGLE = 24;

    private static final int MOST_IN_BATCH = 4096;

    /** Keeps a batch to seconds, so that the caller hears of progress. */
    private static final long MOST_BATCH_WORK = 1 << 25;

    /** Work for one thread, and the most steps that it is likely to take. */
    private record Job(long steps, Function<TargetSearch, List<Outcome>> search) {}

    private record Subtree(int node, long steps) {}

    /**
     * How far the search may go, and who hears of it.
     *
     * @param work the steps for all passes together
     * @param isLate stops the search early, at the price of a result that does not repeat
     * @param onClaim gets each proof that triangles are hidden, once the checker has accepted it
     * @param onBatch runs whenever the bounds have changed
     */
    public record Terms(
            long work, BooleanSupplier isLate, Consumer<HiddenClaim> onClaim, Consumer<ShaftSearch> onBatch) {
        public static Terms ofWork(long work) {
            return new Terms(work, () -> false, claim -> {}, search -> {});
        }
    }

    private final MeshBounds bounds;
    private final Terms terms;
    private final Context context;
    private final TriangleTree tree;
    private final List<Vantage> vantages;
    private final List<TargetSearch> workers;
    private long work;

    public ShaftSearch(Mesh mesh, MeshBounds bounds, Terms terms, Context context) {
        this.bounds = bounds;
        this.terms = terms;
        this.context = context;
        tree = TriangleTree.of(mesh.triangles());
        vantages = context.map(mesh.cells().size(), viewer -> new Vantage(mesh, viewer));
        Seams seams = new Seams(mesh.triangles());
        workers = context.workers(() -> new TargetSearch(mesh, seams));
    }

    /** The steps taken so far. */
    public long work() {
        return work;
    }

    public boolean isDone() {
        return bounds.undecidedPairs() == 0
                || work >= terms.work()
                || terms.isLate().getAsBoolean();
    }

    /** Tries the nodes of the tree of boxes, from the top down, each as one target. */
    public void hideGroups() {
        List<Subtree> subtrees = new ArrayList<>();
        collectSubtrees(TriangleTree.ROOT, subtrees);
        context.beginStage("hiding groups", (long) vantages.size() * subtrees.size());
        run(viewer -> subtrees.stream()
                .map(subtree -> new Job(subtree.steps(), search -> {
                    List<Outcome> outcomes = new ArrayList<>();
                    descend(search, vantages.get(viewer), subtree.node(), subtree.steps(), outcomes);
                    return outcomes;
                }))
                .iterator());
    }

    /** Tries each undecided triangle afresh, with up to that many steps. */
    public void settleTriangles(long steps) {
        context.beginStage("shafts, " + steps + " steps each", bounds.undecidedPairs());
        run(viewer -> IntStream.iterate(
                        bounds.nextUndecided(viewer, 0),
                        next -> next >= 0,
                        next -> bounds.nextUndecided(viewer, next + 1))
                .mapToObj(triangle -> new Job(
                        steps, search -> List.of(search.settle(vantages.get(viewer), List.of(triangle), steps))))
                .iterator());
    }

    private void collectSubtrees(int node, List<Subtree> subtrees) {
        int[] size = {0};
        tree.forEachTriangle(node, triangle -> size[0]++);
        if (size[0] <= MOST_IN_SUBTREE) {
            subtrees.add(new Subtree(node, (long) SUBTREE_STEPS_PER_TRIANGLE * size[0]));
            return;
        }
        for (int child = 0; child < tree.childCount(node); child++) {
            collectSubtrees(tree.child(node, child), subtrees);
        }
    }

    /** Returns what is left of the steps. */
    private long descend(TargetSearch search, Vantage vantage, int node, long steps, List<Outcome> outcomes) {
        List<Integer> group = new ArrayList<>();
        boolean[] isSeen = {false};
        tree.forEachTriangle(node, triangle -> {
            isSeen[0] |= !bounds.isUndecided(vantage.viewer(), triangle);
            group.add(triangle);
        });
        long left = steps;
        if (group.size() > 1 && !isSeen[0]) {
            Outcome outcome =
                    search.settle(vantage, group, Math.min(MOST_GROUP_STEPS, GROUP_STEPS_PER_TRIANGLE * group.size()));
            outcomes.add(outcome);
            left -= outcome.work();
            if (outcome.claim() != null) {
                return left;
            }
        }
        for (int child = 0; child < tree.childCount(node) && left > 0; child++) {
            left = descend(search, vantage, tree.child(node, child), left, outcomes);
        }
        return left;
    }

    private void run(IntFunction<Iterator<Job>> jobsOfViewer) {
        List<Job> batch = new ArrayList<>();
        long steps = 0;
        for (int viewer = 0; viewer < vantages.size(); viewer++) {
            for (Iterator<Job> jobs = jobsOfViewer.apply(viewer); jobs.hasNext() && !isDone(); ) {
                batch.add(jobs.next());
                steps += batch.get(batch.size() - 1).steps();
                if (batch.size() == MOST_IN_BATCH || steps >= Math.min(MOST_BATCH_WORK, terms.work() - work)) {
                    finish(batch);
                    steps = 0;
                }
            }
        }
        finish(batch);
    }

    private void finish(List<Job> batch) {
        List<List<Outcome>> outcomes = new ArrayList<>(Collections.nCopies(batch.size(), List.of()));
        context.forEach(batch.size(), workers, (worker, item) -> {
            if (!terms.isLate().getAsBoolean()) {
                outcomes.set(item, batch.get(item).search().apply(worker));
            }
        });
        outcomes.forEach(ofJob -> ofJob.forEach(this::take));
        batch.clear();
        terms.onBatch().accept(this);
    }

    private void take(Outcome outcome) {
        work += outcome.work();
        if (outcome.claim() != null) {
            bounds.hide(outcome.claim());
            terms.onClaim().accept(outcome.claim());
        } else if (outcome.witness() != null) {
            bounds.see(outcome.witness());
        }
    }
}
