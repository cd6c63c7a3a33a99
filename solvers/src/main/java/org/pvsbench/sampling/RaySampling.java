package org.pvsbench.sampling;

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
import org.pvsbench.scene.Scene;

/** Casts one even set of rays from every sample point, turned at random for each. */
public final class RaySampling implements Generator {
    private static final Parameter<Integer> RAYS =
            Parameter.integer("rays", 1024, 1, 1 << 20, "rays from each sample point");

    @Override
    public String name() {
        return "ray-sampling";
    }

    @Override
    public String summary() {
        return "Casts rays in all directions from sample points, each to the nearest wall.";
    }

    @Override
    public Guarantee guarantee(Settings settings) {
        return Guarantee.SAMPLED;
    }

    @Override
    public Set<Need> needs() {
        return Set.of(Need.WALLS);
    }

    @Override
    public List<Parameter<?>> parameters() {
        return PointSampling.parametersWith(RAYS);
    }

    @Override
    public List<Ladder> ladders() {
        return PointSampling.ladders(
                name(), "rays=64,points=2", "rays=256,points=8", "rays=512,points=32", "rays=1024,points=96");
    }

    @Override
    public Result generate(Scene scene, Settings settings, Context context) {
        int rays = settings.get(RAYS);
        double[] directions = SphereDirections.lattice(rays);
        Credit credit = settings.get(PointSampling.CREDIT);
        PointSampling sampling = new PointSampling(scene, settings, context);
        return sampling.run(
                rays,
                sightings -> new RayBatch(
                        scene.requireGeometry().cells(), sampling.exitsOfCell(), directions, credit, sightings));
    }
}
