package org.pvsbench.proof.certify;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pvsbench.generator.Context;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.method.guidedrays.GuidedSearch;
import org.pvsbench.proof.checker.HiddenClaim;
import org.pvsbench.proof.checker.MeshWitnessChecker;
import org.pvsbench.proof.shaft.MeshBounds;
import org.pvsbench.proof.shaft.ShaftSearch;
import org.pvsbench.proof.shaft.ShaftSearch.Terms;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.MeshWitness;

/** Makes a mesh's {@link Certificate}: guided rays first, then shafts with ever more steps, and last a check. */
public final class MeshCertifier {
    /** Beyond about this many, a shaft finds a visible triangle sooner than rays do. */
    private static final int RAYS_PER_TRIANGLE = 4;

    /** The rays take at most one part in this many of the budget. A ray counts as a step. */
    private static final int PARTS_FOR_RAYS = 4;

    /** The steps for each triangle in the first pass. Each later pass has four times as many, up to the last. */
    private static final long FIRST_STEPS = 256;

    private static final long LAST_STEPS = 1 << 20;

    private static final long DEFAULT_WORK_PER_CELL = 1_000_000;
    private static final long DEFAULT_WORK_PER_PAIR = 150;

    /** About five minutes of one processor. */
    private static final long MOST_DEFAULT_WORK = 300_000_000;

    /** Of the default budget, leads get one part in this many. */
    private static final int PARTS_FOR_LEADS = 4;

    private MeshCertifier() {}

    static Budget defaultBudget(Mesh mesh) {
        long perCell =
                DEFAULT_WORK_PER_CELL + DEFAULT_WORK_PER_PAIR * mesh.triangles().count();
        return Budget.ofWork(Math.min(MOST_DEFAULT_WORK, perCell * mesh.cells().size()));
    }

    /** Hands {@code onClaim} the proofs, which together cover all that the upper bound leaves out */
    public static Certificate certify(Mesh mesh, Budget budget, Context context, Consumer<HiddenClaim> onClaim) {
        History history = new History();
        MeshBounds bounds = new MeshBounds(mesh);
        long rays = castRays(mesh, bounds, budget, history, context);
        Terms terms = new Terms(
                budget.work() - rays,
                () -> history.seconds() >= budget.seconds(),
                onClaim,
                search -> note(history, "shafts", rays + search.work(), bounds));
        ShaftSearch search = new ShaftSearch(mesh, bounds, terms, context);
        search.hideGroups();
        settle(search);
        List<MeshWitness> witnesses = checked(mesh, bounds.witnesses(), context);
        VisibilityMatrix upper = bounds.upper();
        history.note("check", rays + search.work(), witnesses.size(), upper.pairCount());
        return new Certificate(MeshBounds.pairsOf(mesh, witnesses), upper, List.of(), witnesses, history.milestones());
    }

    /**
     * Spends more work on the leads: the pairs that some method calls visible and the certificate leaves undecided. Each
     * may turn out either way.
     *
     * @param offered segments that the method gives for its pairs, if any. They are checked like all others
     */
    public static Certificate follow(
            Mesh mesh, Certificate certificate, VisibilityMatrix claimed, List<MeshWitness> offered, Context context) {
        VisibilityMatrix leads = claimed.and(certificate.upper()).minus(certificate.lower());
        if (leads.pairCount() == 0) {
            return certificate;
        }
        History history = new History(certificate.history());
        MeshBounds bounds = new MeshBounds(mesh, leads);
        List<MeshWitness> relevant = offered.stream()
                .filter(witness -> leads.sees(witness.viewer(), witness.triangle()))
                .toList();
        checked(mesh, relevant, context).forEach(bounds::see);
        ShaftSearch search =
                new ShaftSearch(mesh, bounds, Terms.ofWork(defaultBudget(mesh).work() / PARTS_FOR_LEADS), context);
        settle(search);
        List<MeshWitness> witnesses = Stream.concat(
                        certificate.meshWitnesses().stream(), checked(mesh, bounds.witnesses(), context).stream())
                .toList();
        VisibilityMatrix upper = certificate.upper().minus(leads).or(bounds.upper());
        history.note("leads", certificate.last().work() + search.work(), witnesses.size(), upper.pairCount());
        return new Certificate(MeshBounds.pairsOf(mesh, witnesses), upper, List.of(), witnesses, history.milestones());
    }

    /** Returns the rays that it allowed. */
    private static long castRays(Mesh mesh, MeshBounds bounds, Budget budget, History history, Context context) {
        int cells = mesh.cells().size();
        int rays = (int) Math.min(
                (long) RAYS_PER_TRIANGLE * mesh.triangles().count(),
                budget.work() / PARTS_FOR_RAYS / Math.max(1, cells));
        context.beginStage("guided rays", cells);
        long spent = 0;
        for (int viewer = 0;
                viewer < cells && rays > 0 && history.seconds() < budget.seconds() / PARTS_FOR_RAYS;
                viewer++) {
            int cell = viewer;
            context.forEach(
                    1, item -> GuidedSearch.witnesses(mesh, cell, rays, context).forEach(bounds::see));
            spent += rays;
            note(history, "rays", spent, bounds);
        }
        return spent;
    }

    private static void settle(ShaftSearch search) {
        for (long steps = FIRST_STEPS; steps <= LAST_STEPS && !search.isDone(); steps *= 4) {
            search.settleTriangles(steps);
        }
    }

    /** Those that the exact checker accepts. The triangle of any other stays undecided. */
    private static List<MeshWitness> checked(Mesh mesh, List<MeshWitness> witnesses, Context context) {
        if (witnesses.isEmpty()) {
            return witnesses;
        }
        context.beginStage("checking witnesses", witnesses.size());
        MeshWitnessChecker checker = new MeshWitnessChecker(mesh);
        List<Boolean> holds = context.map(
                witnesses.size(), item -> checker.fault(witnesses.get(item)).isEmpty());
        return IntStream.range(0, witnesses.size())
                .filter(holds::get)
                .mapToObj(witnesses::get)
                .toList();
    }

    private static void note(History history, String stage, long work, MeshBounds bounds) {
        history.note(stage, work, bounds.visiblePairs(), bounds.visiblePairs() + bounds.undecidedPairs());
    }
}
