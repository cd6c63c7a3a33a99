package org.pvsbench.method.flood;

import java.util.List;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Generator;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.generator.Ladder;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Settings;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Scene;

/** The separator flood, chain by chain: the default reference. Its result is symmetric. */
public final class PortalFlood implements Generator {
    private static final Parameter<Clip> CLIP =
            Parameter.choice("clip", Clip.SOURCE, "the coarse flood alone, clip each target, or also clip the source");

    @Override
    public String name() {
        return "portal-flood";
    }

    @Override
    public String summary() {
        return "Follows chains of portals, clipping each by the planes that separate those before it.";
    }

    @Override
    public Guarantee guarantee(Settings settings) {
        return Guarantee.CONSERVATIVE;
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(CLIP);
    }

    @Override
    public List<Ladder> ladders() {
        return List.of(Ladder.of(name(), "clip=none", "clip=target", "clip=source"));
    }

    @Override
    public Result generate(Scene scene, Settings settings, Context context) {
        return solve(scene.graph(), settings.get(CLIP), context);
    }

    public static Result solve(PortalGraph graph, Clip clip, Context context) {
        return solve(graph, clip, Shortcuts.OF_CHAINS, context);
    }

    static Result solve(PortalGraph graph, Clip clip, Shortcuts shortcuts, Context context) {
        FlatExits exits = new FlatExits(graph);
        return new Rows(graph)
                .solve(
                        context,
                        rows -> clip == Clip.NONE
                                ? new CoarseSearch(exits, rows)
                                : new ChainSearch(new Stepper(exits, rows, clip, shortcuts, context)));
    }
}
