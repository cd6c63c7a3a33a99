package org.pvsbench.proof.certify;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.pvsbench.generator.Context;
import org.pvsbench.io.SizeLimits;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.method.flood.Clip;
import org.pvsbench.method.flood.PortalFlood;
import org.pvsbench.proof.certify.Certificate.Milestone;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Witness;

/**
 * What the stages have proven of a level: a flood, cheap lines, and then the exact search.
 *
 * @param upper all pairs but those proven hidden
 * @param history the gap as it narrowed; the last entry describes the end
 */
public record LevelBounds(VisibilityMatrix upper, List<Milestone> history) {
    /** Of a budget of seconds, the shares at which the coarse flood, the lines and the separator flood must stop. */
    private static final double COARSE_SHARE = 0.4;

    private static final double LINES_SHARE = 0.65;
    private static final double FLOOD_SHARE = 0.9;

    /** With no flood to begin with, the upper bound and its copy each take a bit for every pair. */
    private static final int BITS_PER_PAIR = 2;

    /** Keeps no witness, and so takes far less memory than a {@link Certificate}. */
    public static LevelBounds of(PortalGraph graph, Budget budget, Context context) {
        return of(graph, true, budget, witness -> {}, context);
    }

    /** @param onWitness is given lines that the checker accepts, and that together prove the lower bound */
    static LevelBounds of(
            PortalGraph graph, boolean floods, Budget budget, Consumer<Witness> onWitness, Context context) {
        long cells = graph.cellCount();
        if (!floods) {
            requireRoomForAllPairs(cells);
        }
        History history = new History();
        Bracket bracket = new Bracket(graph.cellCount());
        // Against the clock, the coarse flood goes first, as something to fall back on.
        boolean timed = Double.isFinite(budget.seconds());
        if (floods) {
            flood(graph, timed ? Clip.NONE : Clip.SOURCE, COARSE_SHARE * budget.seconds(), bracket, history, context);
        }
        Narrowing narrowing = new Narrowing(graph, bracket, history, onWitness, context);
        narrowing.castLines(LINES_SHARE * budget.seconds());
        history.note("lines", 0, bracket);
        if (floods && timed) {
            flood(graph, Clip.SOURCE, FLOOD_SHARE * budget.seconds(), bracket, history, context);
        }
        if (!bracket.hasUpperBound()) {
            requireRoomForAllPairs(cells);
            bracket.keepWithin(VisibilityMatrix.allVisible(graph.cellCount()));
        }
        narrowing.search(budget.workFor(bracket.upperPairs()), budget.seconds());
        return new LevelBounds(bracket.upper(), history.milestones());
    }

    private static void requireRoomForAllPairs(long cells) {
        SizeLimits.checkHeap(
                String.format(Locale.ROOT, "a level of %,d cells", cells),
                "certifying it without a finished flood",
                BITS_PER_PAIR * cells * cells / Byte.SIZE);
    }

    /** A flood that has not ended when the clock reaches {@code seconds} proves nothing. */
    private static void flood(
            PortalGraph graph, Clip clip, double seconds, Bracket bracket, History history, Context context) {
        CompletableFuture<Boolean> timeIsUp = new CompletableFuture<>();
        try (Context limited = context.child()) {
            if (Double.isFinite(seconds)) {
                var unused = timeIsUp.completeOnTimeout(
                                true, (long) ((seconds - history.seconds()) * 1e3), TimeUnit.MILLISECONDS)
                        .thenRun(limited::cancel);
            }
            bracket.keepWithin(PortalFlood.solve(graph, clip, limited).matrix());
        } catch (CancellationException e) {
            context.checkCancelled();
        } finally {
            timeIsUp.cancel(false);
        }
        history.note("flood", 0, bracket);
    }

    public Milestone end() {
        return history.get(history.size() - 1);
    }
}
