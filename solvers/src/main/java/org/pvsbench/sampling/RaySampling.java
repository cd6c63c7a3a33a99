package org.pvsbench.sampling;

import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.joml.Matrix3d;
import org.joml.Vector3dc;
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
        return List.of(
                Ladder.of(
                        name(), "rays=64,points=4", "rays=256,points=8", "rays=1024,points=16", "rays=2048,points=48"),
                Ladder.of(
                        name() + " (textbook)",
                        "rays=256,step=128,credit=hit",
                        "rays=1024,step=64,credit=hit",
                        "rays=2048,step=32,credit=hit"));
    }

    @Override
    public Result generate(Scene scene, Settings settings, Context context) {
        int rays = settings.get(RAYS);
        double[] directions = SphereDirections.lattice(rays);
        Credit credit = settings.get(PointSampling.CREDIT);
        return new PointSampling(scene, settings, context)
                .run(rays, sightings -> new Caster(directions, credit, sightings));
    }

    private static final class Caster implements PointSampling.Eye {
        private final double[] directions;
        private final Credit credit;
        private final Sightings sightings;
        private final Matrix3d turn = new Matrix3d();

        Caster(double[] directions, Credit credit, Sightings sightings) {
            this.directions = directions;
            this.credit = credit;
            this.sightings = sightings;
        }

        @Override
        public void lookAround(Vector3dc point, SplittableRandom random) {
            SphereDirections.randomRotation(random, turn);
            for (int at = 0; at < directions.length; at += 3) {
                double x = directions[at];
                double y = directions[at + 1];
                double z = directions[at + 2];
                sightings
                        .walk()
                        .ray(
                                sightings.viewer(),
                                point.x(),
                                point.y(),
                                point.z(),
                                turn.m00 * x + turn.m10 * y + turn.m20 * z,
                                turn.m01 * x + turn.m11 * y + turn.m21 * z,
                                turn.m02 * x + turn.m12 * y + turn.m22 * z);
                sightings.credit(credit);
            }
        }
    }
}
