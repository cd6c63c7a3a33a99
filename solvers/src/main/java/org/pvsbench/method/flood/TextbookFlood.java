package org.pvsbench.method.flood;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Generator;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.generator.Ladder;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Settings;
import org.pvsbench.io.SizeLimits;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Scene;

/** The plain twin of {@link PortalFlood}: {@link TextbookSearch} from every cell. */
public final class TextbookFlood implements Generator {
    @Override
    public String name() {
        return "textbook-flood";
    }

    @Override
    public String summary() {
        return "The separator flood as the books give it: recursive, untuned and slow.";
    }

    @Override
    public Guarantee guarantee(Settings settings) {
        return Guarantee.CONSERVATIVE;
    }

    /** It can take hours on a real level, so it runs only when it is named. */
    @Override
    public List<Ladder> ladders() {
        return List.of();
    }

    @Override
    public Result generate(Scene scene, Settings settings, Context context) {
        PortalGraph graph = scene.graph();
        long tableBytes = 2L * graph.portals().size() * graph.cellCount() / Byte.SIZE;
        SizeLimits.checkHeap(scene.name(), "textbook-flood, unlike portal-flood,", tableBytes);
        TextbookSearch search = new TextbookSearch(exitsOfCells(graph), graph.reach() / graph.sightUnit(), context);
        context.beginStage("flooding", graph.cellCount());
        List<BitSet> rows = context.map(graph.cellCount(), cell -> {
            BitSet row = search.rowOf(cell);
            for (int portal : graph.portalsOf(cell)) {
                row.set(graph.portals().get(portal).beyond(cell));
            }
            return row;
        });
        return Result.of(VisibilityMatrix.ofRows(rows.size(), rows::get));
    }

    /** Shaved like those of the tuned flood, so that lines which only graze an edge pass nothing. */
    private static List<List<Portal>> exitsOfCells(PortalGraph graph) {
        List<Optional<Portal>> shaved = FlatExits.shaved(graph);
        return IntStream.range(0, graph.cellCount())
                .mapToObj(cell -> Arrays.stream(graph.portalsOf(cell))
                        .boxed()
                        .flatMap(portal -> shaved.get(portal).stream())
                        .map(portal -> portal.leaving(cell))
                        .toList())
                .toList();
    }
}
