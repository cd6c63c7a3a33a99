package org.pvsbench.proof.certify;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.LongPredicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.lines.FlatPortals;
import org.pvsbench.lines.PortalWalk;
import org.pvsbench.matrix.Row;
import org.pvsbench.proof.chain.Decision;
import org.pvsbench.proof.chain.Effort;
import org.pvsbench.proof.chain.ExitTable;
import org.pvsbench.proof.chain.PairSearch;
import org.pvsbench.proof.checker.WitnessChecker;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Witness;

/**
 * Puts the undecided pairs of one cell to the exact search, nearest first. It goes outwards through the cells that may be
 * seen, so a hidden cell cuts off the chains beyond it, and a cell that is never reached is hidden with no search at all.
 * Each thread needs its own.
 */
final class RowSearch {
    /**
     * What one search showed.
     *
     * @param work the row's steps up to the end of this search
     * @param hidden the cells that it proved hidden
     * @param lines those that it found
     */
    record Finding(long work, Row hidden, List<Witness> lines) {}

    /** @param wantsMore whether some search ran out of steps, and so might succeed with more */
    record Findings(List<Finding> inOrder, boolean wantsMore) {}

    private final PortalGraph graph;
    private final ExitTable table;
    private final Bracket bracket;
    private final PairSearch search;
    private final PortalWalk walk;
    private final CellQueue open;
    private final CellQueue seen;
    private final CellQueue hidden;
    private int viewer;
    private long work;
    private boolean wantsMore;

    RowSearch(PortalGraph graph, ExitTable table, FlatPortals portals, Bracket bracket) {
        this.graph = graph;
        this.table = table;
        this.bracket = bracket;
        search = new PairSearch(table, this::mightSee);
        walk = new PortalWalk(portals);
        open = new CellQueue(graph.cellCount());
        seen = new CellQueue(graph.cellCount());
        hidden = new CellQueue(graph.cellCount());
    }

    /**
     * @param isMine whether a pair is searched from this end
     * @param stepsPerPair the limit of each search
     * @param isSpent given the steps so far, whether to give up the row
     */
    Findings search(int viewer, IntPredicate isMine, long stepsPerPair, LongPredicate isSpent) {
        this.viewer = viewer;
        work = 0;
        wantsMore = false;
        List<Finding> findings = new ArrayList<>();
        Row undecided = bracket.undecided(viewer);
        open.startWith(viewer);
        seen.startWith(viewer);
        hidden.startWith(viewer);
        while (!undecided.isEmpty() && open.hasNext()) {
            for (int target : table.neighboursOf(open.next())) {
                if (!open.contains(target) && mightSee(viewer, target)) {
                    if (undecided.contains(target) && !seen.contains(target) && isMine.test(target)) {
                        if (isSpent.test(work)) {
                            return new Findings(findings, true);
                        }
                        findings.add(decide(target, new Effort(stepsPerPair, steps -> isSpent.test(work + steps))));
                    }
                    if (!hidden.contains(target)) {
                        open.add(target);
                    }
                }
            }
        }
        findings.add(new Finding(work, unreached(undecided), List.of()));
        return new Findings(findings, wantsMore);
    }

    private Row unreached(Row undecided) {
        return Row.of(undecided.stream().filter(cell -> !open.contains(cell)).toArray());
    }

    private boolean mightSee(int cell, int other) {
        return bracket.mightSee(cell, other) && !(cell == viewer && hidden.contains(other));
    }

    private Finding decide(int target, Effort effort) {
        Decision verdict = search.decide(viewer, target, effort);
        work += effort.spent();
        if (verdict instanceof Decision.Seen found) {
            return new Finding(work, Row.EMPTY, extended(found.witness(), target));
        }
        if (verdict instanceof Decision.Blocked) {
            hidden.add(target);
            return new Finding(work, Row.of(target), List.of());
        }
        wantsMore |= effort.isUsedUp();
        return new Finding(work, Row.EMPTY, List.of());
    }

    /** The line from wall to wall. The walk is more cautious than the search, so the short line may be needed too. */
    private List<Witness> extended(Witness witness, int target) {
        Vector3dc start = witness.start();
        Vector3d way = witness.end().sub(start, new Vector3d());
        walk.line(viewer, start.x(), start.y(), start.z(), way.x, way.y, way.z);
        Witness longer = walk.witness();
        if (!WitnessChecker.holds(graph, longer)) {
            return List.of(witness);
        }
        for (int step = 0; step <= walk.count(); step++) {
            seen.add(walk.cell(step));
        }
        return seen.contains(target) ? List.of(longer) : List.of(longer, witness);
    }
}
