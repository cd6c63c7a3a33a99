package org.pvsbench.proof.audit;

import java.util.List;
import org.pvsbench.generator.Context;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.proof.chain.Decision;
import org.pvsbench.proof.chain.Effort;
import org.pvsbench.proof.chain.ExitTable;
import org.pvsbench.proof.chain.PairSearch;
import org.pvsbench.scene.Scene;
import org.pvsbench.scene.Witness;

/** Finds lines of sight between single pairs of cells, without certifying the level. A PVS guides it, and is not trusted. */
public final class LineFinder {
    private static final long EFFORT = 200_000;

    private final Scene scene;
    private final VisibilityMatrix guide;
    private final ExitTable exits;

    public LineFinder(Scene scene, VisibilityMatrix pvs) {
        this.scene = scene;
        guide = pvs.or(pvs.transposed());
        exits = new ExitTable(scene.graph());
    }

    /** For two different cells. A pair is blocked only if that is proven from the portals alone. */
    public Decision decide(int viewer, int target) {
        Decision guided = decideWithinPvs(viewer, target);
        return guided instanceof Decision.Seen ? guided : search(viewer, target, (cell, other) -> true);
    }

    /** Quicker, but it overlooks a line that passes through a hole of the PVS. */
    Decision decideWithinPvs(int viewer, int target) {
        return search(viewer, target, guide::sees);
    }

    private Decision search(int viewer, int target, PairSearch.MightSee mightSee) {
        return new PairSearch(exits, mightSee).decide(viewer, target, Effort.upTo(EFFORT));
    }

    /** For each witness, in any order, a line between the same cells that keeps well clear of the edges if it can. */
    public List<LineOfSight> widest(List<Witness> witnesses, Context context) {
        List<PairWitness> lines = witnesses.stream()
                .map(witness -> new PairWitness(scene.graph(), witness))
                .toList();
        return new Widening(scene.graph(), guide, 0, () -> false, context)
                .widen(lines).stream().map(outcome -> describe(outcome.line())).toList();
    }

    private LineOfSight describe(PairWitness sight) {
        Witness line = sight.trimmed(scene.geometry());
        return new LineOfSight(
                line, sight.clearance(), sight.tightest(), Obstacles.along(line, scene.requireGeometry()));
    }
}
