package org.pvsbench.harness.report.page;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.harness.results.TrialRecord.Viewpoint;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.UpAxis;

/** The page's coordinates for a mesh: z is up, and the origin is in the first view cell, so that floats are enough. */
record MeshFrame(Vector3dc origin, UpAxis up) {
    static MeshFrame of(Mesh mesh) {
        return new MeshFrame(mesh.cells().get(0).center(), UpAxis.of(mesh.triangles()));
    }

    Vector3d place(Vector3dc point) {
        return turned(new Vector3d(point).sub(origin));
    }

    /** The x, y and z of each point in turn. */
    List<Float> coordinates(List<? extends Vector3dc> points) {
        return points.stream()
                .map(this::place)
                .flatMap(point -> Stream.of((float) point.x, (float) point.y, (float) point.z))
                .toList();
    }

    Viewpoint camera(Viewpoint stored) {
        Vector3d eye = place(new Vector3d(stored.x(), stored.y(), stored.z()));
        Vector3d forward = turned(new Vector3d(1, 0, 0)
                .rotateY(-Math.toRadians(stored.pitchDegrees()))
                .rotateZ(Math.toRadians(stored.yawDegrees())));
        return new Viewpoint(
                eye.x,
                eye.y,
                eye.z,
                Math.toDegrees(Math.atan2(forward.y, forward.x)),
                Math.toDegrees(Math.atan2(forward.z, Math.hypot(forward.x, forward.y))));
    }

    private Vector3d turned(Vector3d way) {
        return up == UpAxis.Z ? way : way.set(way.z, way.x, way.y);
    }
}
