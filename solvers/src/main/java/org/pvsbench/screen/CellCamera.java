package org.pvsbench.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.raster.View;
import org.pvsbench.sampling.CellRays;
import org.pvsbench.scene.Frustum;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.UpAxis;
import org.pvsbench.scene.ViewCell;

/** A camera in one of a mesh's view cells. */
record CellCamera(int viewer, Vector3dc eye, Frustum frustum) {
    /**
     * Shared evenly among the cells, and spread uniformly within each. A cell's own frustum is its cameras' too; any
     * other camera is like a level's.
     */
    static List<CellCamera> scattered(Mesh mesh, long seed, int count) {
        SplittableRandom random = new SplittableRandom(seed ^ Cameras.SALT);
        UpAxis up = UpAxis.of(mesh.triangles());
        List<CellCamera> cameras = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            int viewer =
                    (int) ((index + random.nextDouble()) / count * mesh.cells().size());
            ViewCell cell = mesh.cells().get(viewer);
            Vector3d eye = new CellRays(cell)
                    .start(random.nextDouble(), random.nextDouble(), random.nextDouble(), new Vector3d());
            Frustum anyWay = upright(Cameras.facingAnywhere(eye, random).view(), up);
            cameras.add(new CellCamera(viewer, eye, cell.frustum().orElse(anyWay)));
        }
        return cameras;
    }

    /** A level's camera has z up, so for y its axes are taken in another order. */
    private static Frustum upright(View view, UpAxis up) {
        UnaryOperator<Vector3dc> turn = way -> up == UpAxis.Z ? way : new Vector3d(way.y(), way.z(), way.x());
        return new Frustum(turn.apply(view.forward()), turn.apply(view.up()), 1, 1);
    }

    /** Writes the way through a pixel's centre into {@code destination}. Pixel (0, 0) is at the lower left. */
    Vector3d direction(int x, int y, int resolution, Vector3d destination) {
        return frustum.forward()
                .cross(frustum.up(), destination)
                .mul(((2 * x + 1.0) / resolution - 1) * frustum.halfWidth())
                .fma(((2 * y + 1.0) / resolution - 1) * frustum.halfHeight(), frustum.up())
                .add(frustum.forward());
    }

    /** Its place and the direction of its view, in the terms in which a level's camera is stored. */
    Camera asCamera() {
        Vector3dc forward = frustum.forward();
        return Camera.at(
                eye,
                Math.toDegrees(StrictMath.atan2(forward.y(), forward.x())),
                Math.toDegrees(StrictMath.atan2(forward.z(), StrictMath.hypot(forward.x(), forward.y()))));
    }
}
