package org.pvsbench.level.export;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.io.WholeFile;
import org.pvsbench.scene.Triangles;

/** Writes triangles of a mesh as a Wavefront {@code .obj}, with their objects, a normal each, and every digit. */
public final class MeshWriter {
    private final Triangles triangles;
    private final Writer out;

    /** Counted from 1, as in the file; 0 until the vertex is written. */
    private final int[] numberOfVertex;

    private int vertexCount;
    private int faceCount;

    private MeshWriter(Triangles triangles, Writer out) {
        this.triangles = triangles;
        this.out = out;
        this.numberOfVertex = new int[triangles.vertexCount()];
    }

    /** Writes the chosen triangles in the order given. */
    public static void write(Triangles triangles, int[] chosen, Path file) throws IOException {
        WholeFile.write(file, stream -> {
            Writer out = new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8));
            new MeshWriter(triangles, out).writeAll(chosen);
            out.flush();
        });
    }

    private void writeAll(int[] chosen) throws IOException {
        out.write("# pvsbench: " + chosen.length + " of " + triangles.count() + " triangles\n");
        int object = -1;
        for (int triangle : chosen) {
            if (triangles.objectOf(triangle) != object) {
                object = triangles.objectOf(triangle);
                out.write("o " + triangles.objectNames().get(object).replaceAll("[\\p{Cc}\\\\]", "_") + "\n");
            }
            writeTriangle(triangle);
        }
    }

    private void writeTriangle(int triangle) throws IOException {
        StringBuilder face = new StringBuilder("f");
        faceCount++;
        for (int corner = 0; corner < 3; corner++) {
            int vertex = triangles.vertex(triangle, corner);
            if (numberOfVertex[vertex] == 0) {
                numberOfVertex[vertex] = ++vertexCount;
                out.write("v " + exactly(triangles.corner(triangle, corner, new Vector3d())) + "\n");
            }
            face.append(' ').append(numberOfVertex[vertex]).append("//").append(faceCount);
        }
        Vector3d normal = triangles.areaVector(triangle).normalize();
        out.write("vn " + (normal.isFinite() ? exactly(normal.mul(1e4).round().div(1e4)) : "0 0 1") + "\n");
        out.write(face.append('\n').toString());
    }

    /** No number of decimals would suit every unit of length, so these read back as the same bits. */
    static String exactly(Vector3dc point) {
        return exactly(point.x()) + " " + exactly(point.y()) + " " + exactly(point.z());
    }

    private static String exactly(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }
}
