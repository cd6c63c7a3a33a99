package org.pvsbench.proof.certify;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.pvsbench.generator.Context;
import org.pvsbench.io.SizeLimits;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.method.flood.Clip;
import org.pvsbench.method.flood.PortalFlood;
import org.pvsbench.method.guided.LineRounds;
import org.pvsbench.method.guided.WitnessedPairs;
import org.pvsbench.proof.checker.WitnessChecker;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Scene;
import org.pvsbench.scene.Witness;

/** Makes a {@link Certificate}: lines first, then the flood, then the exact search, and last a check of it all. */
public final class Certifier {
    /** Beyond about this many, the exact search finds a pair sooner than sampling does. */
    private static final int LINES_PER_PORTAL = 40;

    /** Of a budget of seconds, the most that the lines may take before the flood has its turn. */
    private static final double LINES_SHARE = 0.25;

    /** At the least: the upper bound, and the lower one before and after spare lines are dropped. */
    private static final long BITS_PER_PAIR = 3;

    private Certifier() {}

    /** Certifies a level or a mesh. */
    public static Certificate certify(Scene scene, Budget budget, Context context) {
        return scene.mesh().isPresent()
                ? MeshCertifier.certify(scene.requireMesh(), budget, context, claim -> {})
                : certify(scene.graph(), budget, context);
    }

    /** What the scene is given when the user names no budget. */
    public static Budget defaultBudget(Scene scene) {
        return scene.mesh().map(MeshCertifier::defaultBudget).orElse(Budget.DEFAULT);
    }

    public static Certificate certify(PortalGraph graph, Budget budget, Context context) {
        // The coarse flood is only worth its time as something to fall back on.
        List<Clip> floods = Double.isFinite(budget.seconds()) ? List.of(Clip.NONE, Clip.SOURCE) : List.of(Clip.SOURCE);
        return certify(graph, floods, budget, context);
    }

    /** Slower, but every hidden pair is refuted by the exact search itself, which makes it a test of the flood. */
    public static Certificate certifyWithoutFlood(PortalGraph graph, Budget budget, Context context) {
        return certify(graph, List.of(), budget, context);
    }

    /** Refuses at once a level whose bounds cannot fit, and says what would do. */
    public static void checkHeap(int cellCount) {
        SizeLimits.checkHeap(
                String.format(Locale.ROOT, "a level of %,d cells", cellCount),
                "certifying it",
                BITS_PER_PAIR * cellCount * cellCount / Byte.SIZE);
    }

    private static Certificate certify(PortalGraph graph, List<Clip> floods, Budget budget, Context context) {
        checkHeap(graph.cellCount());
        History history = new History();
        WitnessedPairs lower = new LineRounds(graph, context)
                .walk(
                        (long) LINES_PER_PORTAL * graph.portals().size(),
                        () -> history.seconds() >= LINES_SHARE * budget.seconds());
        Bracket bracket = new Bracket(graph.cellCount(), lower);
        history.note("lines", 0, bracket);
        for (Clip clip : floods) {
            flood(graph, clip, budget.seconds() - history.seconds(), context).ifPresent(bracket::keepWithin);
            history.note("flood", 0, bracket);
        }
        new GapSearch(graph, bracket, budget, history, context).run();
        WitnessedPairs fewer = withoutSpareLines(graph, lower.witnesses());
        Certificate certificate =
                new Certificate(fewer.matrix(), bracket.upper(), fewer.witnesses(), history.milestones());
        check(graph, certificate, context);
        return certificate;
    }

    /** Nothing, if it takes more than that many seconds. */
    private static Optional<VisibilityMatrix> flood(PortalGraph graph, Clip clip, double seconds, Context context) {
        CompletableFuture<Boolean> timeIsUp = new CompletableFuture<>();
        try (Context limited = context.child()) {
            var unused = timeIsUp.completeOnTimeout(true, (long) (seconds * 1e3), TimeUnit.MILLISECONDS)
                    .thenRun(limited::cancel);
            return Optional.of(PortalFlood.solve(graph, clip, limited).matrix());
        } catch (CancellationException e) {
            context.checkCancelled();
            return Optional.empty();
        } finally {
            timeIsUp.cancel(false);
        }
    }

    /** Long lines make most of the short ones before them needless. */
    private static WitnessedPairs withoutSpareLines(PortalGraph graph, List<Witness> witnesses) {
        Comparator<Witness> longestFirst =
                Comparator.comparingInt(witness -> -witness.cells().size());
        return WitnessedPairs.of(
                graph.cellCount(), witnesses.stream().sorted(longestFirst).toList());
    }

    /** Either failure would be a fault of ours, and no bracket is better than a wrong one. */
    private static void check(PortalGraph graph, Certificate certificate, Context context) {
        List<Witness> witnesses = certificate.witnesses();
        context.beginStage("checking witnesses", witnesses.size());
        context.forEach(witnesses.size(), item -> {
            Witness witness = witnesses.get(item);
            WitnessChecker.fault(graph, witness).ifPresent(fault -> {
                throw new IllegalStateException("a witness is false, since " + fault + ": " + witness);
            });
            for (int viewer : witness.cells()) {
                for (int target : witness.cells()) {
                    if (!certificate.upper().sees(viewer, target)) {
                        throw new IllegalStateException("cell " + target + " was judged hidden from cell " + viewer
                                + ", yet this line joins them: " + witness);
                    }
                }
            }
        });
    }
}
