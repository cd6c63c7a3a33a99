package org.pvsbench.proof.shaft;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.pvsbench.proof.checker.DoublePoint;
import org.pvsbench.proof.checker.HiddenClaim;
import org.pvsbench.proof.checker.Shaft;
import org.pvsbench.proof.checker.ShaftStep;
import org.pvsbench.proof.checker.ShaftStep.Chord;
import org.pvsbench.proof.checker.ShaftStep.Division;
import org.pvsbench.proof.checker.Vantage;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.MeshWitness;
import org.pvsbench.trace.Tracer;

/**
 * Divides the shaft to one triangle, or to a group, until every part is blocked or a probe gets through. Parts are
 * taken breadth first, so that one which never closes cannot hide a witness in another. It serves one thread.
 */
final class TargetSearch {
    /** Of the triangles that a probe crosses, the largest so many are tried as the seed of a patch. */
    private static final int MOST_SEEDS = 8;

    /** Where the probe crosses more than this, a segment that skims one border is not worth its ray. */
    private static final int MOST_CROSSED_TO_SKIM = 4;

    /** A shaft costs about as much time as this many triangles of a patch, which are a step each. */
    private static final int STEPS_PER_SHAFT = 8;

    private static final int MOST_DEPTH = 200;

    /** A source is trimmed to its target's side if more than this share of it is on the other. */
    private static final double LEAST_TRIM = 0.01;

    /** What a search came to. With neither a claim nor a witness, the target is undecided. */
    record Outcome(@Nullable HiddenClaim claim, @Nullable MeshWitness witness, long work) {}

    /** A shaft whose proof belongs at that index of its parent's list. */
    private record Task(Shaft shaft, int depth, List<ShaftStep> proofs, int index) {
        void prove(ShaftStep step) {
            proofs.set(index, step);
        }
    }

    private final Tracer tracer;
    private final Aim aim;
    private final PatchGrower grower;
    private final Queue<Task> tasks = new ArrayDeque<>();
    private final List<Integer> crossed = new ArrayList<>();
    private List<Integer> targets = List.of();
    private @Nullable MeshWitness witness;
    private @Nullable Border border;
    private long work;
    private long allowance;

    TargetSearch(Mesh mesh, Seams seams) {
        tracer = new Tracer(mesh);
        aim = new Aim(mesh, tracer);
        grower = new PatchGrower(mesh, seams);
    }

    Outcome settle(Vantage vantage, List<Integer> triangles, long mostWork) {
        targets = triangles;
        witness = null;
        work = 0;
        allowance = mostWork;
        tasks.clear();
        List<ShaftStep> root = Arrays.asList(new ShaftStep[1]);
        tasks.add(new Task(Shaft.to(vantage, triangles), 0, root, 0));
        boolean isWhole = true;
        while (!tasks.isEmpty() && work < mostWork && witness == null && (isWhole || !isGroup())) {
            isWhole &= advance(tasks.remove());
        }
        if (!isWhole || !tasks.isEmpty()) {
            return new Outcome(null, witness, work);
        }
        HiddenClaim claim = new HiddenClaim(vantage.viewer(), triangles, root.get(0));
        return new Outcome(claim.fault(vantage).isEmpty() ? claim : null, null, work);
    }

    private boolean isGroup() {
        return targets.size() > 1;
    }

    /** Proves the task or divides it. False if it can do neither. */
    private boolean advance(Task task) {
        Shaft shaft = task.shaft();
        work++;
        if (shaft.isEmpty()) {
            task.prove(new ShaftStep.Empty());
            return true;
        }
        if (!isGroup() && shaft.side() == 0) {
            return divide(task, new ShaftStep.Sides());
        }
        if (divide(task, trimToSide(shaft))) {
            return true;
        }
        border = null;
        crossed.clear();
        if (shaft.holdsProbe() && isBlocked(shaft)) {
            task.prove(new ShaftStep.Blocked(grower.patch()));
            return true;
        }
        boolean isOutside = noteFrustum(shaft);
        if (!isGroup()) {
            witness = findWitness(shaft, !isOutside && (crossed.isEmpty() || border == null));
        }
        if (witness != null || (isGroup() && border == null) || task.depth() > MOST_DEPTH) {
            return false;
        }
        return shaft.source().isBox() ? leaveCell(task) : divide(task, cut(shaft));
    }

    private @Nullable MeshWitness findWitness(Shaft shaft, boolean mayProbeBeClear) {
        if (mayProbeBeClear) {
            return aim.along(shaft.probeStart(), shaft.probeEnd(), shaft, targets.get(0));
        }
        Border.Skim skim = border == null || crossed.size() > MOST_CROSSED_TO_SKIM ? null : border.skim();
        return skim == null ? null : aim.along(skim.start(), skim.end(), shaft, targets.get(0));
    }

    /** A target that touches the cell can be seen from inside it, and is halved until the part that does is found. */
    private boolean leaveCell(Task task) {
        Shaft shaft = task.shaft();
        if (divide(task, new ShaftStep.Faces())) {
            return true;
        }
        if (isGroup()) {
            return false;
        }
        work += STEPS_PER_SHAFT;
        witness = aim.fromNearby(shaft, targets.get(0));
        return witness == null && divide(task, Border.across(shaft.target(), shaft.probeEnd(), false));
    }

    private @Nullable Chord trimToSide(Shaft shaft) {
        if (isGroup() || shaft.source().isBox()) {
            return null;
        }
        DoublePoint away = aim.normalOf(targets.get(0)).times(-shaft.side());
        return Border.ofPlane(shaft, shaft.probeEnd(), away, true).trimSource(LEAST_TRIM);
    }

    /** A group's box is never cut, since the tree has better parts of it. */
    private @Nullable Chord cut(Shaft shaft) {
        Chord chord = border == null ? null : border.cut();
        if (isGroup()) {
            return chord != null && chord.cutsSource() ? chord : null;
        }
        if (chord != null) {
            return chord;
        }
        return Border.longestEdge(shaft.source()).size()
                        > Border.longestEdge(shaft.target()).size()
                ? Border.across(shaft.source(), shaft.probeStart(), true)
                : Border.across(shaft.target(), shaft.probeEnd(), false);
    }

    private boolean divide(Task task, @Nullable Division division) {
        List<Shaft> parts = division == null ? List.of() : task.shaft().divide(division);
        if (division == null || parts.isEmpty()) {
            return false;
        }
        List<ShaftStep> proofs = Arrays.asList(new ShaftStep[parts.size()]);
        task.prove(new ShaftStep.Divided(division, proofs));
        for (int part = 0; part < parts.size(); part++) {
            tasks.add(new Task(parts.get(part), task.depth() + 1, proofs, part));
        }
        return true;
    }

    /** Grows a patch from each triangle that the probe crosses, and notes the border of the one that did best. */
    private boolean isBlocked(Shaft shaft) {
        work += STEPS_PER_SHAFT;
        Vantage vantage = shaft.vantage();
        tracer.forEachCrossed(
                vantage.world(shaft.probeStart()).toVector(),
                vantage.world(shaft.probeEnd()).toVector(),
                triangle -> {
                    int crossing = triangle == targets.get(0) ? 0 : shaft.crossing(triangle);
                    if (crossing == 1
                            || (crossing == -1 && vantage.mesh().backFaces().stopSight())) {
                        crossed.add(triangle);
                    }
                });
        crossed.sort(
                Comparator.comparingDouble(triangle -> -aim.normalOf(triangle).size()));
        for (int seed : crossed.subList(0, Math.min(crossed.size(), MOST_SEEDS))) {
            if (isGroup() && shaft.mayTouchTarget(seed)) {
                continue;
            }
            boolean isClosed = grower.grow(shaft, seed, mostInPatch());
            work += grower.size();
            if (isClosed && shaft.isProbeStoppedBy(grower.patch())) {
                return true;
            }
            note(grower.border());
        }
        return false;
    }

    /** No one patch may use up the search. */
    private int mostInPatch() {
        return (int) Math.min(allowance / 2, Math.max(STEPS_PER_SHAFT, allowance - work));
    }

    /** Whether the probe points out of the frustum. The side that it is beyond may then be the best border. */
    private boolean noteFrustum(Shaft shaft) {
        boolean isOutside = false;
        for (DoublePoint inward : shaft.vantage().frustumSides()) {
            if (inward.dot(shaft.probeEnd().minus(shaft.probeStart())) < 0) {
                note(new Border(shaft, (start, end) -> inward.dot(start.minus(end))));
                isOutside = true;
            }
        }
        return isOutside;
    }

    private void note(@Nullable Border candidate) {
        if (candidate != null && (border == null || candidate.distance() > border.distance())) {
            border = candidate;
        }
    }
}
