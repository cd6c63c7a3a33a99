package org.pvsbench.proof.audit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.stream.Stream;
import org.pvsbench.generator.Context;
import org.pvsbench.level.LostPortals;
import org.pvsbench.matrix.MatrixBuilder;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.proof.audit.Hole.Status;
import org.pvsbench.proof.certify.Budget;
import org.pvsbench.proof.certify.Certificate;
import org.pvsbench.proof.certify.Certifier;
import org.pvsbench.proof.certify.Replay;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Scene;
import org.pvsbench.scene.Witness;

/**
 * Makes an {@link Audit}: restores lost portals, certifies the scene, and describes each witnessed pair that the PVS lacks.
 *
 * @param witnesses segments from any build of the level, to try as well
 * @param accepted segments whose two ends name a hole that is known and does not count
 * @param leastClearance holes proven narrower than this do not count
 */
public record Auditor(Budget budget, List<Witness> witnesses, List<Witness> accepted, double leastClearance) {
    public static final Auditor DEFAULT = new Auditor(Budget.DEFAULT, List.of(), List.of(), 0);

    /**
     * Working units. Compilers take points within 0.1 of a plane to lie on it, so their portals and the tree's differ by strips
     * up to twice that wide. Such a strip is no lost portal.
     */
    public static final double SLIVER = 0.25;

    /** Of a budget of seconds. The rest is for checking the witnesses and measuring the holes. */
    private static final double CERTIFYING_SHARE = 0.8;

    private static final int ALWAYS_DESCRIBED = 50;

    public Audit audit(Scene scene, VisibilityMatrix pvs, Context context) {
        long start = System.nanoTime();
        DoubleSupplier secondsLeft = () -> budget.seconds() - (System.nanoTime() - start) / 1e9;
        List<Portal> gaps = LostPortals.of(scene).stream()
                .filter(portal -> portal.winding().inset(scene.graph().clearance()) != null)
                .toList();
        List<Portal> lost = gaps.stream()
                .filter(portal ->
                        portal.winding().width() > SLIVER * scene.graph().unit())
                .toList();
        PortalGraph graph = scene.graph()
                .withPortals(
                        scene.cellCount(),
                        Stream.concat(scene.graph().portals().stream(), lost.stream())
                                .toList());
        Certificate certificate = Certifier.certify(graph, toCertify(secondsLeft.getAsDouble()), context);
        Replay replay = Replay.of(witnesses, graph, context);

        List<PairWitness> lines = linesThroughHoles(
                graph,
                pvs,
                Stream.concat(replay.witnesses().stream(), certificate.witnesses().stream())
                        .toList());
        BooleanSupplier timeIsUp = () -> secondsLeft.getAsDouble() <= 0;
        List<Widening.Outcome> widened =
                new Widening(graph, certificate.upper(), leastClearance, timeIsUp, context).widen(lines);
        VisibilityMatrix excused = AcceptedHoles.pairs(accepted, scene, graph, context);
        List<Hole> holes = describe(widened, scene, pvs, excused, timeIsUp, context);

        VisibilityMatrix undecided =
                certificate.upper().minus(certificate.lower()).minus(replay.visible());
        return new Audit(
                holes,
                lost,
                gaps.size() - lost.size(),
                pvs.minus(certificate.upper()).pairCount(),
                undecided.minus(pvs).pairCount(),
                replay);
    }

    private Budget toCertify(double secondsLeft) {
        return Double.isFinite(secondsLeft)
                ? budget.withSeconds(Math.max(Double.MIN_VALUE, CERTIFYING_SHARE * secondsLeft))
                : budget;
    }

    /** One line for each two cells, from one whose row lacks the other. */
    private static List<PairWitness> linesThroughHoles(
            PortalGraph graph, VisibilityMatrix pvs, List<Witness> witnesses) {
        List<PairWitness> lines = new ArrayList<>();
        MatrixBuilder met = new MatrixBuilder(graph.cellCount());
        for (Witness witness : witnesses) {
            int[] cells = witness.cells().stream().mapToInt(Integer::intValue).toArray();
            for (int from = 0; from < cells.length; from++) {
                for (int to = 0; to < cells.length; to++) {
                    if (!pvs.sees(cells[from], cells[to])
                            && met.add(Math.min(cells[from], cells[to]), Math.max(cells[from], cells[to]))) {
                        lines.add(PairWitness.along(graph, witness, from, to));
                    }
                }
            }
        }
        return lines;
    }

    /** Faults first, and the widest first among those. Once the time is up, only the first few are described. */
    private static List<Hole> describe(
            List<Widening.Outcome> outcomes,
            Scene scene,
            VisibilityMatrix pvs,
            VisibilityMatrix excused,
            BooleanSupplier timeIsUp,
            Context context) {
        Function<Widening.Outcome, Status> statusOf = outcome ->
                excused.sees(outcome.line().viewer(), outcome.line().target()) ? Status.ACCEPTED : outcome.status();
        List<Widening.Outcome> ranked = outcomes.stream()
                .sorted(Comparator.comparing(statusOf)
                        .thenComparingDouble(outcome -> -outcome.line().clearance()))
                .toList();
        context.beginStage("describing holes", ranked.size());
        return context.map(ranked.size(), rank -> {
            PairWitness sight = ranked.get(rank).line();
            Witness line = rank < ALWAYS_DESCRIBED || !timeIsUp.getAsBoolean() ? sight.trimmed(scene.geometry()) : null;
            Hole.InTheWay inTheWay = line == null || scene.geometry().isEmpty()
                    ? Hole.InTheWay.UNKNOWN
                    : Obstacles.along(line, scene.requireGeometry());
            return new Hole(
                    sight.viewer(),
                    sight.target(),
                    () -> line == null ? sight.trimmed(scene.geometry()) : line,
                    !pvs.sees(/* viewer= */ sight.target(), /* target= */ sight.viewer()),
                    sight.clearance(),
                    inTheWay,
                    statusOf.apply(ranked.get(rank)));
        });
    }
}
