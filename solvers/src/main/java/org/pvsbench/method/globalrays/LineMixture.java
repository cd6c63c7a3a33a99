package org.pvsbench.method.globalrays;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.pvsbench.generator.Context;
import org.pvsbench.geometry.BoxIndex;
import org.pvsbench.method.globalrays.LineSources.Source;
import org.pvsbench.sampling.CellRays;
import org.pvsbench.sampling.TriangleSightings;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.MeshWitness;
import org.pvsbench.scene.ViewCell;

/** Casts lines in rounds, and shares each round among the sources by what they have lately gained. */
final class LineMixture {
    private static final Source[] SOURCES = Source.values();

    private static final int STAGES = 100;
    private static final int LINES_PER_ITEM = 128;
    private static final int FEWEST_ITEMS = 8;
    private static final int MOST_ITEMS = 1024;

    /** A round adds one part in this many to the lines so far, so that the mixture is renewed as the gains fall. */
    private static final int ROUND_GROWTH = 8;

    /** Every source keeps at least this share, or one that was unlucky once would never be drawn again. */
    private static final double LEAST_SHARE = 0.02;

    /** How much of a source's record is kept from one round to the next. */
    private static final double MEMORY = 0.75;

    private static final int MOST_FRUITFUL = 1 << 20;

    private final TriangleSightings sightings;
    private final List<LineSources> sources;
    private final double[] lines = new double[SOURCES.length];
    private final double[] gains = new double[SOURCES.length];

    /** The latest witnesses, oldest first. */
    private final List<MeshWitness> fruitful = new ArrayList<>();

    private long linesCast;

    LineMixture(Mesh mesh, TriangleSightings sightings) {
        this.sightings = sightings;
        List<CellRays> cells = mesh.cells().stream().map(CellRays::new).toList();
        BoxIndex index =
                new BoxIndex(mesh.cells().stream().map(ViewCell::bounds).toList());
        sources = sightings.workers(
                lookout -> new LineSources(mesh, cells, fruitful, new LineCaster(cells, index, lookout), lookout));
    }

    void cast(long lineCount, Context context) {
        context.beginStage("casting lines", STAGES);
        context.forEach(STAGES, List.of(this), (mixture, stage) -> {
            while (linesCast < lineCount * (stage + 1) / STAGES) {
                long items = Math.max(FEWEST_ITEMS, Math.min(MOST_ITEMS, linesCast / ROUND_GROWTH / LINES_PER_ITEM));
                round((int) Math.min(items * LINES_PER_ITEM, lineCount - linesCast));
            }
        });
    }

    private void round(int lineCount) {
        int[] quotas = quotas();
        int itemCount = (lineCount - 1) / LINES_PER_ITEM + 1;
        int[][] itemLines = new int[itemCount][SOURCES.length];
        int[][] itemGains = new int[itemCount][SOURCES.length];
        List<MeshWitness> fresh = sightings.round(itemCount, sources, (worker, item) -> {
            int left = Math.min(LINES_PER_ITEM, lineCount - item * LINES_PER_ITEM);
            for (int source = 0; source < SOURCES.length; source++) {
                itemLines[item][source] = Math.min(left, quotas[source]);
                itemGains[item][source] = worker.cast(SOURCES[source], itemLines[item][source]);
                left -= itemLines[item][source];
            }
        });
        for (int source = 0; source < SOURCES.length; source++) {
            lines[source] = MEMORY * lines[source] + total(itemLines, source);
            gains[source] = MEMORY * gains[source] + total(itemGains, source);
        }
        fruitful.addAll(fresh);
        if (fruitful.size() > MOST_FRUITFUL) {
            fruitful.subList(0, fruitful.size() - MOST_FRUITFUL / 2).clear();
        }
        linesCast += lineCount;
    }

    /** The lines of one item that each source gets. */
    private int[] quotas() {
        double[] rates = new double[SOURCES.length];
        Arrays.setAll(rates, source -> gains[source] / Math.max(1, lines[source]) + Double.MIN_NORMAL);
        double sum = Arrays.stream(rates).sum();
        int[] quotas = new int[SOURCES.length];
        Arrays.setAll(quotas, source ->
                (int) (LINES_PER_ITEM * (LEAST_SHARE + (1 - LEAST_SHARE * SOURCES.length) * rates[source] / sum)));
        quotas[0] += LINES_PER_ITEM - Arrays.stream(quotas).sum();
        return quotas;
    }

    private static int total(int[][] ofItems, int source) {
        return Arrays.stream(ofItems).mapToInt(item -> item[source]).sum();
    }
}
