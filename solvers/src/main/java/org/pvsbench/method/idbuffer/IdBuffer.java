package org.pvsbench.method.idbuffer;

import java.util.ArrayList;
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
import org.pvsbench.sampling.Credit;
import org.pvsbench.sampling.PointSampling;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.Scene;

/** Draws six views from every sample point, with each wall in the colour of its cell, or each triangle in its own. */
public final class IdBuffer implements Generator {
    public static final Parameter<Integer> RESOLUTION =
            Parameter.integer("resolution", 64, 1, 2048, "pixels along the side of each view");

    @Override
    public String name() {
        return "id-buffer";
    }

    @Override
    public String summary() {
        return "Rasterizes the walls or triangles around sample points, with their numbers as colours, and scans the pictures.";
    }

    @Override
    public Guarantee guarantee(Settings settings) {
        return Guarantee.SAMPLED;
    }

    @Override
    public Set<Need> needs() {
        return Set.of(Need.OCCLUDERS);
    }

    @Override
    public List<Parameter<?>> parameters() {
        return PointSampling.parametersWith(RESOLUTION);
    }

    @Override
    public List<Ladder> ladders() {
        List<Ladder> ladders = new ArrayList<>(PointSampling.ladders(
                name(),
                "resolution=16,points=1",
                "resolution=32,points=3",
                "resolution=48,points=10",
                "resolution=64,points=32"));
        ladders.add(Ladder.of(
                        name(),
                        "resolution=32,points=4",
                        "resolution=64,points=16",
                        "resolution=128,points=64",
                        "resolution=256,points=256")
                .onlyWith(Need.TRIANGLES));
        return ladders;
    }

    @Override
    public Result generate(Scene scene, Settings settings, Context context) {
        int resolution = settings.get(RESOLUTION);
        if (scene.mesh().isPresent()) {
            Mesh mesh = scene.requireMesh();
            return MeshCamera.sample(mesh, settings, context, () -> new TrianglePainter(mesh, resolution));
        }
        Credit credit = settings.get(PointSampling.CREDIT);
        PointSampling sampling = new PointSampling(scene, settings, context);
        List<CellBoundary> cells = CellBoundary.ofCells(scene.requireGeometry(), sampling.exitsOfCell());
        return sampling.run(
                6L * resolution * resolution, sightings -> new CubeCamera(cells, resolution, credit, sightings));
    }
}
