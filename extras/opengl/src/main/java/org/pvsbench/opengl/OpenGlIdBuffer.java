package org.pvsbench.opengl;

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
import org.pvsbench.method.idbuffer.CellBoundary;
import org.pvsbench.method.idbuffer.IdBuffer;
import org.pvsbench.method.idbuffer.MeshCamera;
import org.pvsbench.sampling.Credit;
import org.pvsbench.sampling.PointSampling;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.Scene;

/** {@code id-buffer} with the same points and pixels, drawn by OpenGL. Bits repeat on one driver, not across them. */
public final class OpenGlIdBuffer implements Generator {
    @Override
    public String name() {
        return "opengl-id-buffer";
    }

    @Override
    public String summary() {
        return "Has OpenGL draw the walls or triangles around sample points, with their numbers as colours.";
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
        return PointSampling.parametersWith(IdBuffer.RESOLUTION);
    }

    @Override
    public List<Ladder> ladders() {
        return List.of(
                Ladder.of(name(), "resolution=16,points=1", "resolution=32,points=4")
                        .symmetric()
                        .onlyWith(Need.WALLS),
                Ladder.of(name(), "resolution=32,points=4", "resolution=64,points=16")
                        .onlyWith(Need.TRIANGLES));
    }

    @Override
    public Result generate(Scene scene, Settings settings, Context context) {
        return scene.mesh().isPresent()
                ? sampleMesh(scene.requireMesh(), settings, context)
                : sampleLevel(scene, settings, context);
    }

    private static Result sampleMesh(Mesh mesh, Settings settings, Context context) {
        try (Device device = Device.open()) {
            TriangleRenderer renderer =
                    device.call(() -> new TriangleRenderer(mesh, settings.get(IdBuffer.RESOLUTION)));
            return MeshCamera.sample(mesh, settings, context, () -> renderer.newPicture(device))
                    .withNote("renderer", device.renderer());
        }
    }

    private static Result sampleLevel(Scene scene, Settings settings, Context context) {
        int resolution = settings.get(IdBuffer.RESOLUTION);
        Credit credit = settings.get(PointSampling.CREDIT);
        Geometry geometry = scene.requireGeometry();
        PointSampling sampling = new PointSampling(scene, settings, context);
        List<CellBoundary> cells = CellBoundary.ofCells(geometry, sampling.exitsOfCell());
        try (Device device = Device.open()) {
            CubeRenderer renderer =
                    device.call(() -> new CubeRenderer(cells, geometry.bounds().center(), resolution, credit));
            return sampling.run(
                            6L * resolution * resolution,
                            sightings -> new DeviceCamera(device, renderer, cells.size(), credit, sightings))
                    .withNote("renderer", device.renderer());
        }
    }
}
