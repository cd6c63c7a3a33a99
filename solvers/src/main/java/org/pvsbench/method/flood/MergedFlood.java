package org.pvsbench.method.flood;

import org.pvsbench.generator.Context;
import org.pvsbench.generator.Generator;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Settings;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Scene;

/** The separator flood with merged windows, for open levels whose chains are too many to follow one by one. */
public final class MergedFlood implements Generator {
    @Override
    public String name() {
        return "merged-flood";
    }

    @Override
    public String summary() {
        return "Merges the chains that meet at a portal: a little looser than portal-flood, in polynomial time.";
    }

    @Override
    public Guarantee guarantee(Settings settings) {
        return Guarantee.CONSERVATIVE;
    }

    @Override
    public Result generate(Scene scene, Settings settings, Context context) {
        return solve(scene.graph(), context);
    }

    public static Result solve(PortalGraph graph, Context context) {
        FlatExits exits = new FlatExits(graph);
        return new Rows(graph)
                .solve(
                        context,
                        rows -> new MergedSearch(
                                new Stepper(exits, rows, Clip.SOURCE, Shortcuts.OF_MERGED_CHAINS, context)));
    }
}
