package org.pvsbench.sampling;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Spec;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Scene;
import org.pvsbench.testing.RandomScenes;

class RayBatchTest {
    private static final int RAYS = 501;

    @Property(seed = "1", tries = 12)
    void findsWhatWalkingEachRayFinds(@ForAll long seed, @ForAll Credit credit) {
        Scene scene = RandomScenes.scene(seed);
        Spec spec = Spec.of(new RaySampling(), "points=2,rays=" + RAYS + ",credit=" + credit);
        try (Context context = new Context(seed, 1)) {
            Result plain = new PointSampling(scene, spec.settings(), context)
                    .run(RAYS, sightings -> rayByRay(scene, sightings, credit));
            assertThat(spec.run(scene, context)).isEqualTo(plain);
        }
    }

    private static PointSampling.Eye rayByRay(Scene scene, Sightings sightings, Credit credit) {
        double[] xyz = SphereDirections.lattice(RAYS);
        return (eye, random) -> {
            Matrix3d turn = SphereDirections.randomRotation(random, new Matrix3d());
            for (int at = 0; at < xyz.length; at += 3) {
                Vector3d way = turn.transform(new Vector3d(xyz[at], xyz[at + 1], xyz[at + 2]));
                int passed = sightings.walk().ray(sightings.viewer(), eye.x(), eye.y(), eye.z(), way.x, way.y, way.z);
                Cell last = scene.requireGeometry().cells().get(sightings.walk().cell(passed));
                if (credit == Credit.CROSSED || WallHits.areHit(last, eye, way.x, way.y, way.z)) {
                    sightings.credit(credit);
                }
            }
        };
    }
}
