package org.pvsbench.method.guided;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.pvsbench.generator.Context;
import org.pvsbench.lines.Exit;
import org.pvsbench.lines.FlatPortals;
import org.pvsbench.lines.PortalWalk;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Witness;

/**
 * Walks guided lines in rounds. A round aims by what earlier rounds found, and its own finds are added in order when it
 * ends, so threads cannot change the result, and a longer run begins with the lines of a shorter one.
 */
public final class LineRounds {
    private static final int LINES_PER_BUNDLE = 128;
    private static final int FEWEST_BUNDLES_PER_ROUND = 4;
    private static final int MOST_BUNDLES_PER_ROUND = 256;

    /** A round adds one part in this many to the lines so far: soon after the start, knowledge dates quickly. */
    private static final int GROWTH = 16;

    private final boolean guided;
    private final Context context;
    private final WitnessedPairs known;
    private final Targets targets;
    private final List<PortalWalk> walks;

    public LineRounds(PortalGraph graph, Context context) {
        this(graph, true, context);
    }

    /** @param guided if not, every line is a fresh one */
    LineRounds(PortalGraph graph, boolean guided, Context context) {
        this.guided = guided;
        this.context = context;
        known = new WitnessedPairs(graph.cellCount());
        List<List<Exit>> exits = Exit.ofCells(graph);
        FlatPortals flat = new FlatPortals(graph, exits);
        targets = new Targets(graph, exits);
        walks = context.workers(() -> new PortalWalk(flat));
    }

    /** Walks that many lines, unless {@code stop} says so after some round. */
    public WitnessedPairs walk(long lines, BooleanSupplier stop) {
        long bundles = (lines + LINES_PER_BUNDLE - 1) / LINES_PER_BUNDLE;
        context.beginStage("guided lines", bundles);
        for (long done = 0; done < bundles && !stop.getAsBoolean(); ) {
            long round = Math.max(FEWEST_BUNDLES_PER_ROUND, Math.min(MOST_BUNDLES_PER_ROUND, done / GROWTH));
            walkRound(done, (int) Math.min(round, bundles - done), lines);
            done += round;
        }
        return known;
    }

    private void walkRound(long firstBundle, int bundles, long lines) {
        List<List<Witness>> finds = new ArrayList<>(Collections.nCopies(bundles, List.of()));
        context.forEach(bundles, walks, (walk, item) -> {
            long firstLine = (firstBundle + item) * LINES_PER_BUNDLE;
            Bundle bundle = new Bundle(targets, known, walk, context.random(firstLine));
            finds.set(
                    item,
                    bundle.walk(
                            firstLine,
                            Math.min(lines, firstLine + LINES_PER_BUNDLE),
                            guided ? known.witnesses() : List.of()));
        });
        finds.forEach(found -> found.forEach(known::add));
    }
}
