package org.pvsbench.method.globalrays;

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
import org.pvsbench.sampling.TriangleSightings;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.Scene;

/** The {@code global-rays} generator. */
public final class GlobalRays implements Generator {
    private static final Parameter<Integer> RAYS = Parameter.integer(
            "rays", 32_000, 1, Integer.MAX_VALUE, "rays for each view cell, which all cells share; a line takes two");

    @Override
    public String name() {
        return "global-rays";
    }

    @Override
    public String summary() {
        return "Traces lines both ways, and credits their ends to every view cell that they cross.";
    }

    @Override
    public Guarantee guarantee(Settings settings) {
        return Guarantee.SAMPLED;
    }

    @Override
    public Set<Need> needs() {
        return Set.of(Need.TRIANGLES);
    }

    @Override
    public List<Parameter<?>> parameters() {
        return List.of(RAYS);
    }

    @Override
    public List<Ladder> ladders() {
        return List.of(Ladder.of(name(), "rays=32000", "rays=160000", "rays=800000", "rays=4000000"));
    }

    @Override
    public Result generate(Scene scene, Settings settings, Context context) {
        Mesh mesh = scene.requireMesh();
        long rays = (long) settings.get(RAYS) * mesh.cells().size();
        return TriangleSightings.ofOneSearch(
                mesh, context, sightings -> new LineMixture(mesh, sightings).cast(rays / 2, context));
    }
}
