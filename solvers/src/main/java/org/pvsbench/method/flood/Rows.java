package org.pvsbench.method.flood;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Result;
import org.pvsbench.matrix.MatrixShape;
import org.pvsbench.matrix.Row;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;

/**
 * Solves the rows in a fixed order, and lets each use those well before it.
 *
 * <p>Finished rows prune the search, so they change its result. A row therefore reads exactly the rows that are more
 * than a fixed lag before it, waiting if need be, and never those that merely happen to be done. The rows within the
 * lag are what other threads work on meanwhile, and any number of threads gives the same bits.
 */
final class Rows {
    private static final int LEAST_LAG = 8;
    private static final int CELLS_PER_EXTRA_LAG = 32;

    private final PortalGraph graph;
    private final int[] order;
    private final int[] rank;
    private final int lag;
    private final Row[] rows;
    private final SharedLines lines;
    private final BitSet finishedRanks = new BitSet();

    /** Finds one row at a time, on one thread. */
    interface Search {
        Row rowOf(int cell);

        /** How many portals it has passed so far. */
        long steps();

        /** Whether the pairs that finished rows have settled cost it next to nothing. */
        boolean skipsSettledPairs();
    }

    Rows(PortalGraph graph) {
        this.graph = graph;
        order = narrowestFirst(graph);
        rank = new int[order.length];
        for (int i = 0; i < order.length; i++) {
            rank[order[i]] = i;
        }
        lag = LEAST_LAG + order.length / CELLS_PER_EXTRA_LAG;
        rows = new Row[order.length];
        lines = new SharedLines(this, order.length);
    }

    /** Small portals make narrow beams, so a pair is both cheaper and tighter when searched from that end. */
    private static int[] narrowestFirst(PortalGraph graph) {
        double[] areas = new double[graph.cellCount()];
        for (Portal portal : graph.portals()) {
            double area = portal.winding().area();
            areas[portal.back()] += area;
            areas[portal.front()] += area;
        }
        return IntStream.range(0, areas.length)
                .boxed()
                .sorted(Comparator.comparingDouble(cell -> areas[cell]))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** Whether the search for the row of {@code reader} may use the row of {@code cell}. */
    boolean isReadable(int cell, int reader) {
        return rank[cell] < rank[reader] - lag;
    }

    Row of(int cell) {
        return rows[cell];
    }

    SharedLines lines() {
        return lines;
    }

    Result solve(Context context, Function<Rows, Search> newSearch) {
        List<Search> searches = context.workers(() -> newSearch.apply(this));
        long cells = order.length;
        if (searches.get(0).skipsSettledPairs()) {
            // The work of a row is then in proportion to the rows after it.
            context.beginStage("flooding", cells, done -> done * (2 * cells - done));
        } else {
            context.beginStage("flooding", cells);
        }
        context.forEach(order.length, searches, this::solveRow);
        return Result.of(VisibilityMatrix.of(MatrixShape.square(rows.length), this::mutualRow))
                .withCounter(
                        "portals_passed",
                        searches.stream().mapToLong(Search::steps).sum());
    }

    private void solveRow(Search search, int position) {
        int cell = order[position];
        Row row = Row.EMPTY;
        try {
            awaitRanksBelow(position - lag);
            row = search.rowOf(cell);
        } finally {
            // Even after a failure, or the other threads would wait for ever.
            finish(position, row);
        }
    }

    private synchronized void awaitRanksBelow(int limit) {
        try {
            while (finishedRanks.nextClearBit(0) < limit) {
                wait();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the flood was interrupted");
        }
    }

    private synchronized void finish(int position, Row row) {
        rows[order[position]] = row;
        finishedRanks.set(position);
        notifyAll();
    }

    /** Each row is an upper bound, so a pair must be in both. Neighbours always see each other, even through slivers. */
    private Row mutualRow(int cell) {
        Row row = rows[cell];
        int[] portals = graph.portalsOf(cell);
        int[] kept = new int[row.size() + portals.length];
        int count = 0;
        for (int other = row.next(0); other >= 0; other = row.next(other + 1)) {
            if (rows[other].contains(cell)) {
                kept[count++] = other;
            }
        }
        for (int portal : portals) {
            kept[count++] = graph.portals().get(portal).beyond(cell);
        }
        return Row.of(Arrays.copyOf(kept, count));
    }
}
