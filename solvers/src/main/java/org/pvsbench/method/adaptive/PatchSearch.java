package org.pvsbench.method.adaptive;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.joml.Vector3d;
import org.pvsbench.generator.Settings;
import org.pvsbench.method.adaptive.FacePatch.LatticePoint;
import org.pvsbench.method.idbuffer.IdBuffer;
import org.pvsbench.method.idbuffer.MeshCamera;
import org.pvsbench.method.idbuffer.TrianglePainter;
import org.pvsbench.sampling.CellRays;
import org.pvsbench.sampling.TriangleSightings;
import org.pvsbench.scene.Frustum;
import org.pvsbench.scene.Mesh;

/** Splits the faces of one view cell, all patches of one depth at a time. */
final class PatchSearch {
    private final int viewer;
    private final double threshold;
    private final int maxDepth;
    private final TriangleSightings sightings;
    private final CellRays cell;
    private final List<Frustum> views;
    private final List<MeshCamera> cameras;
    private final Map<LatticePoint, PixelCounts> drawn = new ConcurrentHashMap<>();

    PatchSearch(Mesh mesh, int viewer, Settings settings, TriangleSightings sightings) {
        this.viewer = viewer;
        this.sightings = sightings;
        threshold = settings.get(AdaptiveIdBuffer.THRESHOLD);
        maxDepth = settings.get(AdaptiveIdBuffer.DEPTH);
        cell = new CellRays(mesh.cells().get(viewer));
        views = MeshCamera.viewsOf(mesh.cells().get(viewer));
        int resolution = settings.get(IdBuffer.RESOLUTION);
        cameras = sightings.workers(
                lookout -> new MeshCamera(new TrianglePainter(mesh, resolution), resolution, lookout));
    }

    /** Returns the number of viewpoints. */
    int run() {
        int viewpoints = 0;
        List<FacePatch> patches = FacePatch.facesOf(cell);
        for (int depth = 0; !patches.isEmpty(); depth++) {
            List<LatticePoint> corners = patches.stream()
                    .flatMap(patch -> patch.corners().stream())
                    .distinct()
                    .toList();
            drawn.keySet().retainAll(new HashSet<>(corners));
            List<LatticePoint> fresh = corners.stream()
                    .filter(corner -> !drawn.containsKey(corner))
                    .toList();
            boolean maySplit = depth < maxDepth;
            sightings.forEach(fresh.size(), cameras, (camera, item) -> lookFrom(fresh.get(item), camera, maySplit));
            viewpoints += fresh.size();
            patches = maySplit ? quartersOfUneven(patches) : List.of();
        }
        return viewpoints;
    }

    private void lookFrom(LatticePoint point, MeshCamera camera, boolean keepsCounts) {
        double step = 1.0 / FacePatch.STEPS;
        Vector3d eye = cell.start(point.a() * step, point.b() * step, point.c() * step, new Vector3d());
        LongStream.Builder runs = LongStream.builder();
        for (Frustum view : views) {
            camera.look(viewer, eye, view, (triangle, fromX, toX, y) -> {
                if (keepsCounts) {
                    runs.add(PixelCounts.run(triangle, toX - fromX));
                }
            });
        }
        drawn.put(point, new PixelCounts(runs.build().toArray()));
    }

    private List<FacePatch> quartersOfUneven(List<FacePatch> patches) {
        double[] disagreement = new double[patches.size()];
        sightings.round(
                patches.size(),
                (lookout, item) -> disagreement[item] = PixelCounts.disagreement(
                        patches.get(item).corners().stream().map(drawn::get).toList()));
        return IntStream.range(0, patches.size())
                .filter(item -> disagreement[item] > threshold)
                .boxed()
                .flatMap(item -> patches.get(item).quarters().stream())
                .toList();
    }
}
