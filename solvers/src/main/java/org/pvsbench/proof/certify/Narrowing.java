package org.pvsbench.proof.certify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import org.pvsbench.generator.Context;
import org.pvsbench.lines.Exit;
import org.pvsbench.lines.FlatPortals;
import org.pvsbench.matrix.Row;
import org.pvsbench.proof.chain.ExitTable;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Witness;

/**
 * Closes a level's bracket row by row: first with cheap lines, and then with the exact search, in sweeps that allow more
 * and more steps for a pair, so that a few hard pairs cannot starve the rest.
 *
 * <p>A batch of rows reads the bracket as earlier batches left it, and its findings are entered in order for as long as
 * the budget lasts. Neither threads nor budget change that order: a larger budget only goes further along it.
 */
final class Narrowing {
    private static final long FIRST_STEPS_PER_PAIR = 1 << 12;
    private static final int GROWTH = 8;

    /** Rows of one batch cannot use each other's lines, so a batch is a small share of the level. */
    private static final int LEAST_BATCH = 8;

    private static final int CELLS_PER_EXTRA_ROW = 256;

    private final PortalGraph graph;
    private final Bracket bracket;
    private final History history;
    private final Consumer<Witness> onWitness;
    private final Context context;
    private final Exit[][] exitsOfCell;
    private final FlatPortals portals;
    private final int[] order;
    private final int[] rank;
    private final int batchSize;
    private long work;

    Narrowing(PortalGraph graph, Bracket bracket, History history, Consumer<Witness> onWitness, Context context) {
        this.graph = graph;
        this.bracket = bracket;
        this.history = history;
        this.onWitness = onWitness;
        this.context = context;
        List<List<Exit>> exits = Exit.ofCells(graph);
        exitsOfCell = exits.stream().map(cell -> cell.toArray(Exit[]::new)).toArray(Exit[][]::new);
        portals = new FlatPortals(graph, exits);
        order = smallestFirst();
        rank = new int[order.length];
        for (int position = 0; position < order.length; position++) {
            rank[order[position]] = position;
        }
        batchSize = LEAST_BATCH + order.length / CELLS_PER_EXTRA_ROW;
    }

    /** Lines that end in small cells pass through the large ones, whose own pairs then need no lines. */
    private int[] smallestFirst() {
        long[] keys = new long[exitsOfCell.length];
        for (int cell = 0; cell < keys.length; cell++) {
            float size = 0;
            for (Exit exit : exitsOfCell[cell]) {
                size += (float) (exit.radius() * exit.radius());
            }
            keys[cell] = (long) Float.floatToIntBits(size) << Integer.SIZE | cell;
        }
        Arrays.sort(keys);
        return Arrays.stream(keys).mapToInt(key -> (int) key).toArray();
    }

    /** Casts lines from every cell, unless the clock passes {@code seconds} first. */
    void castLines(double seconds) {
        List<RowLines> casters = context.workers(() -> new RowLines(graph, exitsOfCell, portals, bracket));
        context.beginStage("casting lines", order.length, this::workOfLines);
        for (int done = 0; done < order.length && history.seconds() < seconds; done += batchSize) {
            int[] batch = Arrays.copyOfRange(order, done, Math.min(order.length, done + batchSize));
            List<List<Witness>> finds = new ArrayList<>(Collections.nCopies(batch.length, List.of()));
            context.forEach(
                    batch.length,
                    casters,
                    (caster, item) -> finds.set(item, caster.cast(batch[item], context.random(batch[item]))));
            prove(finds);
            history.note("lines", work, bracket);
        }
    }

    /** Early rows find most of the lines. This curve fits the time that the first so many rows of a dense level take. */
    private long workOfLines(long rows) {
        double left = 1 - (double) rows / Math.max(1, order.length);
        return rows + Math.round(4.0 * order.length * (1 - left * left * left));
    }

    /** Needs an upper bound to begin with. */
    void search(long mostWork, double seconds) {
        ExitTable table = new ExitTable(graph);
        List<RowSearch> searches = context.workers(() -> new RowSearch(graph, table, portals, bracket));
        LongPredicate isSpent = moreWork -> {
            context.checkCancelled();
            return moreWork >= mostWork - work || history.seconds() >= seconds;
        };
        int[] rows = order;
        for (long steps = FIRST_STEPS_PER_PAIR; rows.length > 0 && !isSpent.test(0); steps *= GROWTH) {
            long[] pairsInRows = pairsInFirst(rows);
            context.beginStage("exact search", rows.length, count -> pairsInRows[(int) count]);
            IntStream.Builder unfinished = IntStream.builder();
            for (int done = 0; done < rows.length && !isSpent.test(0); done += batchSize) {
                int[] batch = Arrays.copyOfRange(rows, done, Math.min(rows.length, done + batchSize));
                enter(batch, searchBatch(batch, searches, steps, isSpent), mostWork, unfinished);
                history.note("exact search", work, bracket);
            }
            rows = unfinished.build().toArray();
        }
    }

    /** For each number of rows, how many searches they hold at most. Early rows have far more than late ones. */
    private long[] pairsInFirst(int[] rows) {
        long[] pairs = new long[rows.length + 1];
        for (int item = 0; item < rows.length; item++) {
            Row undecided = bracket.undecided(rows[item]);
            pairs[item + 1] = pairs[item] + 1;
            for (int target = undecided.next(0); target >= 0; target = undecided.next(target + 1)) {
                pairs[item + 1] += rank[target] > rank[rows[item]] ? 1 : 0;
            }
        }
        return pairs;
    }

    private RowSearch.Findings[] searchBatch(int[] batch, List<RowSearch> searches, long steps, LongPredicate isSpent) {
        RowSearch.Findings[] findings = new RowSearch.Findings[batch.length];
        context.forEach(batch.length, searches, (search, item) -> {
            int viewer = batch[item];
            findings[item] = search.search(viewer, target -> rank[target] > rank[viewer], steps, isSpent);
        });
        return findings;
    }

    private void enter(int[] batch, RowSearch.Findings[] findings, long mostWork, IntConsumer unfinished) {
        List<List<Witness>> lines = new ArrayList<>();
        for (int item = 0; item < batch.length; item++) {
            int viewer = batch[item];
            long before = work;
            for (RowSearch.Finding finding : findings[item].inOrder()) {
                work = Math.min(mostWork, before + finding.work());
                if (work < mostWork) {
                    finding.hidden().forEach(target -> bracket.hide(viewer, target));
                    lines.add(finding.lines());
                }
            }
            if (findings[item].wantsMore()) {
                unfinished.accept(viewer);
            }
        }
        prove(lines);
    }

    private void prove(List<List<Witness>> lines) {
        try (Context quiet = context.inner(context.threads())) {
            quiet.forEach(lines.size(), item -> lines.get(item).forEach(bracket::prove));
        }
        lines.forEach(some -> some.forEach(onWitness));
    }
}
