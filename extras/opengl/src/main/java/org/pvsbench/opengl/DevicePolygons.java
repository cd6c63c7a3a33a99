package org.pvsbench.opengl;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL45C;
import org.pvsbench.method.idbuffer.CellBoundary.Surface;
import org.pvsbench.scene.Triangles;

/** Polygons on the device, as fans of triangles. A vertex is three floats and the number of its cell or triangle. */
final class DevicePolygons {
    private static final int POSITION_BYTES = 3 * Float.BYTES;
    private static final int VERTEX_BYTES = POSITION_BYTES + Integer.BYTES;

    // These two are fixed in the vertex shader.
    private static final int EYE = 0;
    private static final int AXES = 1;

    private final int vertexArray = GL45C.glGenVertexArrays();
    private final int indexCount;

    /** Coordinates are taken from {@code origin}, so that floats suffice for a level that lies far from zero. */
    DevicePolygons(List<Surface> surfaces, Vector3dc origin) {
        int vertexCount =
                surfaces.stream().mapToInt(surface -> surface.polygon().size()).sum();
        indexCount = 3 * (vertexCount - 2 * surfaces.size());
        ByteBuffer vertices = BufferUtils.createByteBuffer(vertexCount * VERTEX_BYTES);
        IntBuffer indices = BufferUtils.createIntBuffer(indexCount);
        for (Surface surface : surfaces) {
            int first = vertices.position() / VERTEX_BYTES;
            surface.polygon().points().forEach(point -> put(point.sub(origin), surface.cell(), vertices));
            for (int i = 2; i < surface.polygon().size(); i++) {
                indices.put(first).put(first + i - 1).put(first + i);
            }
        }
        upload(vertices.flip(), indices.flip());
    }

    /** Coordinates are taken from {@code origin}, and then scaled. */
    DevicePolygons(Triangles triangles, Vector3dc origin, double scale) {
        indexCount = 3 * triangles.count();
        ByteBuffer vertices = BufferUtils.createByteBuffer(Math.multiplyExact(indexCount, VERTEX_BYTES));
        IntBuffer indices = BufferUtils.createIntBuffer(indexCount);
        Vector3d point = new Vector3d();
        for (int index = 0; index < indexCount; index++) {
            put(triangles.corner(index / 3, index % 3, point).sub(origin).mul(scale), index / 3, vertices);
            indices.put(index);
        }
        upload(vertices.flip(), indices.flip());
    }

    private static void put(Vector3dc point, int id, ByteBuffer vertices) {
        vertices.putFloat((float) point.x())
                .putFloat((float) point.y())
                .putFloat((float) point.z())
                .putInt(id);
    }

    private void upload(ByteBuffer vertices, IntBuffer indices) {
        GL45C.glBindVertexArray(vertexArray);
        GL45C.glBindBuffer(GL45C.GL_ARRAY_BUFFER, GL45C.glGenBuffers());
        GL45C.glBufferData(GL45C.GL_ARRAY_BUFFER, vertices, GL45C.GL_STATIC_DRAW);
        GL45C.glBindBuffer(GL45C.GL_ELEMENT_ARRAY_BUFFER, GL45C.glGenBuffers());
        GL45C.glBufferData(GL45C.GL_ELEMENT_ARRAY_BUFFER, indices, GL45C.GL_STATIC_DRAW);
        GL45C.glEnableVertexAttribArray(0);
        GL45C.glVertexAttribPointer(0, 3, GL45C.GL_FLOAT, false, VERTEX_BYTES, 0);
        GL45C.glEnableVertexAttribArray(1);
        GL45C.glVertexAttribIPointer(1, 1, GL45C.GL_UNSIGNED_INT, VERTEX_BYTES, POSITION_BYTES);
    }

    /** @param axes right, up and forward, as columns */
    void draw(Vector3dc eye, Matrix3dc axes) {
        GL45C.glUniform3f(EYE, (float) eye.x(), (float) eye.y(), (float) eye.z());
        GL45C.glUniformMatrix3fv(AXES, false, axes.get(new float[9]));
        GL45C.glBindVertexArray(vertexArray);
        GL45C.glDrawElements(GL45C.GL_TRIANGLES, indexCount, GL45C.GL_UNSIGNED_INT, 0);
    }
}
