package org.pvsbench.harness.report.page;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.joml.Vector3d;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.Triangles;

/**
 * A mesh as the page draws it, in its {@link MeshFrame}.
 *
 * @param positions a part with x, y and z of each vertex, as little-endian floats
 * @param corners a part with three vertices for each triangle, each as an int32 difference from the one before
 * @param cells the eight corners of each
 */
record MeshShapes(String positions, String corners, List<List<Float>> cells, boolean cullsBackFaces) {
    static MeshShapes of(Mesh mesh, MeshFrame frame, Parts parts) throws IOException {
        return new MeshShapes(
                parts.add(positionsOf(mesh.triangles(), frame)),
                parts.add(cornersOf(mesh.triangles())),
                mesh.cells().stream()
                        .map(cell -> frame.coordinates(cell.corners()))
                        .toList(),
                !mesh.backFaces().stopSight());
    }

    private static byte[] positionsOf(Triangles triangles, MeshFrame frame) {
        ByteBuffer bytes = ByteBuffer.allocate(3 * Float.BYTES * triangles.vertexCount());
        bytes.order(ByteOrder.LITTLE_ENDIAN);
        for (int vertex = 0; vertex < triangles.vertexCount(); vertex++) {
            Vector3d point = frame.place(new Vector3d(
                    triangles.coordinate(vertex, 0), triangles.coordinate(vertex, 1), triangles.coordinate(vertex, 2)));
            bytes.putFloat((float) point.x).putFloat((float) point.y).putFloat((float) point.z);
        }
        return bytes.array();
    }

    private static byte[] cornersOf(Triangles triangles) {
        ByteBuffer bytes = ByteBuffer.allocate(3 * Integer.BYTES * triangles.count());
        bytes.order(ByteOrder.LITTLE_ENDIAN);
        int before = 0;
        for (int corner = 0; corner < 3 * triangles.count(); corner++) {
            int vertex = triangles.vertex(corner / 3, corner % 3);
            bytes.putInt(vertex - before);
            before = vertex;
        }
        return bytes.array();
    }
}
