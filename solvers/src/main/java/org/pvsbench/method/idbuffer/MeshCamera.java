package org.pvsbench.method.idbuffer;

import java.util.List;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Result;
import org.pvsbench.generator.Settings;
import org.pvsbench.raster.Canvas;
import org.pvsbench.raster.View;
import org.pvsbench.sampling.Lookout;
import org.pvsbench.sampling.SamplePoints;
import org.pvsbench.sampling.TriangleSightings;
import org.pvsbench.scene.Frustum;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.ViewCell;

/**
 * Takes pictures of a mesh and reads them. Rounded depths and cracks can show a hidden triangle, so a new one counts
 * only when the ray through one of its pixels is confirmed.
 */
public final class MeshCamera {
    private static final List<Frustum> CUBE = View.cube(new Vector3d()).stream()
            .map(view -> new Frustum(view.forward(), view.up(), 1, 1))
            .toList();

    private static final Canvas.RunVisitor NO_OBSERVER = (triangle, fromX, toX, y) -> {};

    private final TrianglePicture picture;
    private final int resolution;
    private final Lookout lookout;
    private final Vector3d direction = new Vector3d();

    public MeshCamera(TrianglePicture picture, int resolution, Lookout lookout) {
        this.picture = picture;
        this.resolution = resolution;
        this.lookout = lookout;
    }

    /** {@code id-buffer} on a mesh, with any way of drawing: every view from every sample point. */
    public static Result sample(Mesh mesh, Settings settings, Context context, Supplier<TrianglePicture> newPicture) {
        int resolution = settings.get(IdBuffer.RESOLUTION);
        SamplePoints samplePoints = SamplePoints.chosenBy(settings, mesh, context.seed());
        return TriangleSightings.ofEachCell(mesh, context, (sightings, viewer) -> {
            List<Vector3dc> points = samplePoints.of(viewer);
            List<Frustum> views = viewsOf(mesh.cells().get(viewer));
            sightings.forEach(
                    points.size() * views.size(),
                    sightings.workers(lookout -> new MeshCamera(newPicture.get(), resolution, lookout)),
                    (camera, item) -> camera.look(
                            viewer, points.get(item / views.size()), views.get(item % views.size()), NO_OBSERVER));
        });
    }

    /** The cell's frustum if it has one, and else the six views of a cube. */
    public static List<Frustum> viewsOf(ViewCell cell) {
        return cell.frustum().map(List::of).orElse(CUBE);
    }

    /** Credits what the view shows. {@code observer} is given every run of pixels, confirmed or not. */
    public void look(int viewer, Vector3dc eye, Frustum view, Canvas.RunVisitor observer) {
        Vector3dc right = view.right();
        lookout.countSamples((long) resolution * resolution);
        picture.take(eye, view, (triangle, fromX, toX, y) -> {
            observer.visit(triangle, fromX, toX, y);
            for (int x = fromX; x < toX && !lookout.isSeen(viewer, triangle); x++) {
                direction
                        .set(view.forward())
                        .fma(slope(x) * view.halfWidth(), right)
                        .fma(slope(y) * view.halfHeight(), view.up());
                if (lookout.confirm(viewer, eye, direction, triangle)) {
                    // A repeated triangle loses every pixel to its twin, and is as visible.
                    lookout.creditHits(viewer, eye, direction);
                }
            }
        });
    }

    private double slope(int pixel) {
        return (2 * pixel + 1.0) / resolution - 1;
    }
}
