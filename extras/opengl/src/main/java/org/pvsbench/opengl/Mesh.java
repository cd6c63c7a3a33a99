package org.pvsbench.opengl;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import org.joml.Vector3dc;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL45C;
import org.pvsbench.method.idbuffer.CellBoundary.Surface;

/** Polygons on the device, as fans of triangles. A vertex is three floats and the cell. */
final class Mesh {
    private static final int POSITION_BYTES = 3 * Float.BYTES;
    private static final int VERTEX_BYTES = POSITION_BYTES + Integer.BYTES;

    private final int vertexArray = GL45C.glGenVertexArrays();
    private final int indexCount;

    /** Coordinates are taken from {@code origin}, so that floats suffice for a level that lies far from zero. */
    Mesh(List<Surface> surfaces, Vector3dc origin) {
        int vertexCount =
                surfaces.stream().mapToInt(surface -> surface.polygon().size()).sum();
        indexCount = 3 * (vertexCount - 2 * surfaces.size());
        ByteBuffer vertices = BufferUtils.createByteBuffer(vertexCount * VERTEX_BYTES);
        IntBuffer indices = BufferUtils.createIntBuffer(indexCount);
        for (Surface surface : surfaces) {
            int first = vertices.position() / VERTEX_BYTES;
            surface.polygon().points().forEach(point -> {
                point.sub(origin);
                vertices.putFloat((float) point.x)
                        .putFloat((float) point.y)
                        .putFloat((float) point.z)
                        .putInt(surface.cell());
            });
            for (int i = 2; i < surface.polygon().size(); i++) {
                indices.put(first).put(first + i - 1).put(first + i);
            }
        }
        upload(vertices.flip(), indices.flip());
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

    void draw() {
        GL45C.glBindVertexArray(vertexArray);
        GL45C.glDrawElements(GL45C.GL_TRIANGLES, indexCount, GL45C.GL_UNSIGNED_INT, 0);
    }
}
