package org.pvsbench.method.rays;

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
import org.pvsbench.sampling.CellRays;
import org.pvsbench.sampling.Credit;
import org.pvsbench.sampling.PointSampling;
import org.pvsbench.sampling.SamplePoints;
import org.pvsbench.sampling.SphereDirections;
import org.pvsbench.sampling.TriangleSightings;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Mesh;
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
        return "Casts rays in all directions from sample points, each to the nearest wall or triangle.";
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
        return PointSampling.parametersWith(RAYS);
    }

    @Override
    public List<Ladder> ladders() {
        List<Ladder> ladders = new ArrayList<>(PointSampling.ladders(
                name(), "rays=64,points=2", "rays=256,points=8", "rays=512,points=32", "rays=1024,points=96"));
        ladders.add(Ladder.of(
                        name(),
                        "rays=250,points=128",
                        "rays=250,points=640",
                        "rays=250,points=3200",
                        "rays=250,points=16000")
                .onlyWith(Need.TRIANGLES));
        return ladders;
    }

    @Override
    public Result generate(Scene scene, Settings settings, Context context) {
        int rays = settings.get(RAYS);
        if (scene.mesh().isPresent()) {
            Mesh mesh = scene.requireMesh();
            SamplePoints points = SamplePoints.chosenBy(settings, mesh, context.seed());
            return TriangleSightings.ofEachCell(
                    mesh,
                    context,
                    (sightings, viewer) -> new MeshRays(
                                    new CellRays(mesh.cells().get(viewer)), viewer, rays)
                            .castFrom(points.of(viewer), sightings));
        }
        double[] directions = SphereDirections.lattice(rays);
        Credit credit = settings.get(PointSampling.CREDIT);
        List<Cell> cells = scene.requireGeometry().cells();
        PointSampling sampling = new PointSampling(scene, settings, context);
        return sampling.run(
                rays,
                sightings -> rays < RayBatch.SMALLEST_BUNDLE
                        ? new RayByRay(cells, directions, credit, sightings)
                        : new RayBatch(cells, sampling.exitsOfCell(), directions, credit, sightings));
    }
}
