package org.pvsbench.level.export;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.pvsbench.geometry.Winding;
import org.pvsbench.io.WholeFile;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Scene;

/** A Wavefront {@code .obj} in the level's own coordinates, with a group {@code cell_N} for each cell. */
public final class ObjWriter {
    /** Which polygons to write. */
    public enum Surfaces {
        /** What stops sight. */
        WALLS,
        /** What the game draws. A face that several cells list goes with the first, since twins would flicker. */
        FACES
    }

    private final Writer out;
    private final Map<String, Integer> numberOfVertex = new HashMap<>();

    private ObjWriter(Writer out) {
        this.out = out;
    }

    public static void write(Scene scene, Surfaces surfaces, Path file) throws IOException {
        Geometry geometry = scene.requireGeometry();
        WholeFile.write(file, stream -> {
            Writer out = new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.US_ASCII));
            out.write("# pvsbench scene " + scene.hash() + "; z is up\n");
            new ObjWriter(out).writeCells(geometry, surfaces);
            out.flush();
        });
    }

    private void writeCells(Geometry geometry, Surfaces surfaces) throws IOException {
        BitSet writtenFaces = new BitSet();
        for (int index = 0; index < geometry.cells().size(); index++) {
            Cell cell = geometry.cells().get(index);
            List<Winding> polygons =
                    surfaces == Surfaces.WALLS ? cell.walls() : takeFaces(geometry, cell, writtenFaces);
            if (!polygons.isEmpty()) {
                out.write("g cell_" + index + "\n");
            }
            for (Winding polygon : polygons) {
                writePolygon(polygon);
            }
        }
    }

    private static List<Winding> takeFaces(Geometry geometry, Cell cell, BitSet taken) {
        List<Winding> polygons = new ArrayList<>();
        for (int face : cell.faces()) {
            if (!taken.get(face)) {
                taken.set(face);
                polygons.addAll(geometry.faces().get(face).polygons());
            }
        }
        return polygons;
    }

    private void writePolygon(Winding polygon) throws IOException {
        StringBuilder line = new StringBuilder("f");
        for (Vector3d point : polygon.points()) {
            String vertex = Decimals.of(point);
            if (numberOfVertex.putIfAbsent(vertex, numberOfVertex.size() + 1) == null) {
                out.write("v " + vertex + "\n");
            }
            line.append(' ').append(numberOfVertex.get(vertex));
        }
        out.write(line.append('\n').toString());
    }
}
