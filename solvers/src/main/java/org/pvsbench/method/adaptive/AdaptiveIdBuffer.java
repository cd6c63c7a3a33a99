package org.pvsbench.method.adaptive;

import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Generator;
import org.pvsbench.generator.Guarantee;
import org.pvsbench.generator.Ladder;
import org.pvsbench.generator.Need;
import org.pvsbench.generator.Parameter;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Settings;
import org.pvsbench.method.idbuffer.IdBuffer;
import org.pvsbench.sampling.TriangleSightings;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.Scene;

/** The {@code adaptive-id-buffer} generator. */
public final class AdaptiveIdBuffer implements Generator {
    static final Parameter<Double> THRESHOLD = Parameter.real(
            "threshold",
            0.01,
            0,
            1,
            "split a patch if more than this share of its corners' pixels show what another corner lacks");
    static final Parameter<Integer> DEPTH =
            Parameter.integer("depth", 3, 0, FacePatch.MAX_DEPTH, "the most times that a face is split");

    @Override
    public String name() {
        return "adaptive-id-buffer";
    }

    @Override
    public String summary() {
        return "Rasterizes the mesh from the corners of a cell's faces, and splits a face while those views differ.";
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
        return List.of(IdBuffer.RESOLUTION, THRESHOLD, DEPTH);
    }

    @Override
    public List<Ladder> ladders() {
        return List.of(Ladder.of(
                name(),
                "resolution=32,depth=0",
                "resolution=64,depth=1,threshold=0.01",
                "resolution=128,depth=2,threshold=0.003",
                "resolution=256,depth=3,threshold=0.001"));
    }

    @Override
    public Result generate(Scene scene, Settings settings, Context context) {
        Mesh mesh = scene.requireMesh();
        LongAdder viewpoints = new LongAdder();
        return TriangleSightings.ofEachCell(
                        mesh,
                        context,
                        (sightings, viewer) -> viewpoints.add(new PatchSearch(mesh, viewer, settings, sightings).run()))
                .withCounter("sample_points", viewpoints.sum());
    }
}
