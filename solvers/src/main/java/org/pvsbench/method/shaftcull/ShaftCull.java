package org.pvsbench.method.shaftcull;

import java.util.List;
import java.util.Set;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Generator;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.generator.Ladder;
import org.pvsbench.generator.Need;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Settings;
import org.pvsbench.proof.shaft.MeshBounds;
import org.pvsbench.proof.shaft.ShaftSearch;
import org.pvsbench.proof.shaft.ShaftSearch.Terms;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.Scene;

/** The {@code shaft-cull} generator. */
public final class ShaftCull implements Generator {
    private static final Parameter<Integer> STEPS = Parameter.integer(
            "steps",
            1000,
            0,
            1_000_000,
            "the steps after which a triangle is left undecided; 0 hides only whole groups");

    @Override
    public String name() {
        return "shaft-cull";
    }

    @Override
    public String summary() {
        return "Keeps every triangle but those whose shafts from the view cell are proven blocked.";
    }

    @Override
    public Guarantee guarantee(Settings settings) {
        return Guarantee.CONSERVATIVE;
    }

    @Override
    public Set<Need> needs() {
        return Set.of(Need.TRIANGLES);
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(STEPS);
    }

    @Override
    public List<Ladder> ladders() {
        return List.of(Ladder.of(name(), "steps=0", "steps=60", "steps=250", "steps=1000"));
    }

    @Override
    public Result generate(Scene scene, Settings settings, Context context) {
        Mesh mesh = scene.requireMesh();
        MeshBounds bounds = new MeshBounds(mesh);
        ShaftSearch search = new ShaftSearch(mesh, bounds, Terms.ofWork(Long.MAX_VALUE), context);
        search.hideGroups();
        if (settings.get(STEPS) > 0) {
            search.settleTriangles(settings.get(STEPS));
        }
        return Result.of(bounds.upper())
                .withCounter("steps", search.work())
                .withCounter("undecided_pairs", bounds.undecidedPairs());
    }
}
