package org.pvsbench.method.rays;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Spec;
import org.pvsbench.sampling.Credit;
import org.pvsbench.sampling.PointSampling;
import org.pvsbench.sampling.SphereDirections;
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
                    .run(
                            RAYS,
                            sightings -> new RayByRay(
                                    scene.requireGeometry().cells(),
                                    SphereDirections.lattice(RAYS),
                                    credit,
                                    sightings));
            assertThat(spec.run(scene, context)).isEqualTo(plain);
        }
    }
}
