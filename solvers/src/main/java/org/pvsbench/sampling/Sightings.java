package org.pvsbench.sampling;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Result;
import org.pvsbench.lines.FlatPortals;
import org.pvsbench.lines.PortalWalk;
import org.pvsbench.matrix.MatrixBuilder;
import org.pvsbench.scene.Witness;

/**
 * One thread's record of what is seen, kept for one viewing cell at a time. Pairs get in only by way of a walked line.
 * Since a cell's row is made by one thread alone, counters and witnesses repeat as the matrix does.
 */
public final class Sightings {
    private final PortalWalk walk;
    private final MatrixBuilder matrix;
    private final boolean keepsWitnesses;
    private final List<Witness> witnesses = new ArrayList<>();
    private final int[] lastSeenFrom;
    private int viewer;
    private long confirmations;
    private long rejections;

    public Sightings(FlatPortals portals, MatrixBuilder matrix, Context context) {
        this.matrix = matrix;
        walk = new PortalWalk(portals);
        keepsWitnesses = context.wantsWitnesses();
        lastSeenFrom = new int[portals.cellCount()];
        Arrays.fill(lastSeenFrom, -1);
    }

    /** Turns to a cell that has not been the viewer before. */
    public void standIn(int cell) {
        viewer = cell;
        lastSeenFrom[cell] = cell;
    }

    public int viewer() {
        return viewer;
    }

    public boolean isSeen(int cell) {
        return lastSeenFrom[cell] == viewer;
    }

    /** Where to walk a line out of the viewing cell, before asking for {@link #credit} or {@link #confirm}. */
    public PortalWalk walk() {
        return walk;
    }

    /** Whether the last line, walked from any cell, has a cell to credit that is not yet seen. */
    public boolean wouldGain(Credit credit) {
        for (int step = credit == Credit.HIT ? walk.count() : 0; step <= walk.count(); step++) {
            if (!isSeen(walk.cell(step))) {
                return true;
            }
        }
        return false;
    }

    /** Credits the last line, which must have been walked from the viewing cell. */
    public void credit(Credit credit) {
        creditSteps(credit == Credit.HIT ? walk.count() : 1, walk.count());
    }

    /** For a cell that some other test says is seen: credits it if the line reached it, and counts a rejection if not. */
    public boolean confirm(int cell, Credit credit) {
        for (int step = walk.count(); step > 0; step--) {
            if (walk.cell(step) == cell) {
                confirmations++;
                creditSteps(credit == Credit.HIT ? step : 1, credit == Credit.HIT ? step : walk.count());
                return true;
            }
        }
        rejections++;
        return false;
    }

    private void creditSteps(int first, int last) {
        int farthestNew = 0;
        for (int step = first; step <= last; step++) {
            int cell = walk.cell(step);
            if (!isSeen(cell)) {
                lastSeenFrom[cell] = viewer;
                matrix.add(viewer, cell);
                farthestNew = step;
            }
        }
        if (keepsWitnesses && farthestNew > 0) {
            witnesses.add(walk.witness(0, farthestNew));
        }
    }

    /** Joins the records of all threads, which share one matrix. */
    public static Result gather(List<Sightings> threads) {
        List<Witness> witnesses = threads.stream()
                .flatMap(thread -> thread.witnesses.stream())
                .sorted(Comparator.comparing(witness -> witness.cells().get(0)))
                .toList();
        Result result = Result.of(threads.get(0).matrix.build()).withWitnesses(witnesses);
        long confirmations =
                threads.stream().mapToLong(thread -> thread.confirmations).sum();
        long rejections =
                threads.stream().mapToLong(thread -> thread.rejections).sum();
        return confirmations + rejections == 0
                ? result
                : result.withCounter("confirmed_sightings", confirmations)
                        .withCounter("rejected_sightings", rejections);
    }
}
