package org.pvsbench.method.guided;

import java.util.List;
import java.util.stream.IntStream;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Generator;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.generator.Ladder;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Settings;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Scene;

/** The {@code guided-lines} generator. */
public final class GuidedLines implements Generator {
    static final Parameter<Integer> LINES =
            Parameter.integer("lines", 300_000, 1, Integer.MAX_VALUE, "lines walked in the whole level");

    @Override
    public String name() {
        return "guided-lines";
    }

    @Override
    public String summary() {
        return "Credits every pair of cells along each line, and aims new lines at the rim of what is known.";
    }

    @Override
    public Guarantee guarantee(Settings settings) {
        return Guarantee.SAMPLED;
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(LINES);
    }

    @Override
    public List<Ladder> ladders() {
        return List.of(Ladder.of(name(), "lines=5000", "lines=20000", "lines=75000", "lines=300000"));
    }

    @Override
    public Result generate(Scene scene, Settings settings, Context context) {
        return sample(scene.graph(), settings.get(LINES), true, context);
    }

    static Result sample(PortalGraph graph, int lines, boolean guided, Context context) {
        WitnessedPairs known = new LineRounds(graph, guided, context).walk(lines, () -> false);
        Result result = Result.of(known.matrix()).withCounter("samples", lines);
        return result.withUnsampledCells(unreached(graph, result))
                .withWitnesses(context.wantsWitnesses() ? known.witnesses() : List.of());
    }

    private static List<Integer> unreached(PortalGraph graph, Result result) {
        return IntStream.range(0, graph.cellCount())
                .filter(cell -> result.matrix().pairCount(cell) == 0 && graph.portalsOf(cell).length > 0)
                .boxed()
                .toList();
    }
}
