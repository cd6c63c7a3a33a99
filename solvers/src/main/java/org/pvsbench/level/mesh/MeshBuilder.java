package org.pvsbench.level.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.pvsbench.io.BadInputException;
import org.pvsbench.scene.Triangles;

/** Collects what a reader finds. Polygons are cut up last, since a file may give their vertices after them. */
final class MeshBuilder {
    /** The limits are checked whenever a count passes a multiple of this. */
    private static final int CHECK_INTERVAL = 1 << 16;

    private final String file;
    private final LeftOut leftOut;
    private final List<String> warnings = new ArrayList<>();
    private final Set<String> materials = new TreeSet<>();

    private double[] positions = new double[3 * 64];
    private int vertexCount;
    private final IntList corners = new IntList();
    private final IntList objects = new IntList();
    private final BitSet omitted = new BitSet();

    /** For each polygon of over three corners: its first triangle, its size and its vertices. */
    private final IntList polygons = new IntList();

    private final List<String> objectNames = new ArrayList<>();
    private final Map<Object, Integer> objectNumbers = new HashMap<>();
    private Part part = Part.named("");
    private boolean isPartBegun;
    private boolean isOmitting;
    private int object;

    /**
     * Triangles that share an object and a material.
     *
     * @param identity equal for all the parts of one object
     * @param aliases other names by which the user may leave the part out, such as those of the groups that hold it
     */
    record Part(Object identity, String objectName, List<String> aliases, String material) {
        static Part named(String name) {
            return new Part(name, name, List.of(), "");
        }
    }

    MeshBuilder(String file, LeftOut leftOut) {
        this.file = file;
        this.leftOut = leftOut;
    }

    int vertexCount() {
        return vertexCount;
    }

    void addVertex(double x, double y, double z) {
        if (3 * vertexCount == positions.length) {
            positions = Arrays.copyOf(positions, 3 * (vertexCount + vertexCount / 2));
        }
        positions[3 * vertexCount] = x;
        positions[3 * vertexCount + 1] = y;
        positions[3 * vertexCount + 2] = z;
        checkLimits(++vertexCount);
    }

    /** The triangles that follow belong to this part. A part with none leaves no trace. */
    void begin(Part next) {
        part = next;
        isPartBegun = false;
    }

    void addTriangle(int first, int second, int third) {
        if (!isPartBegun) {
            enterPart();
        }
        if (isOmitting) {
            omitted.set(objects.size());
        }
        corners.add(first);
        corners.add(second);
        corners.add(third);
        objects.add(object);
        checkLimits(objects.size());
    }

    /** One of under three corners adds nothing. */
    void addPolygon(IntList vertices) {
        if (vertices.size() > 3) {
            polygons.add(objects.size());
            polygons.add(vertices.size());
            for (int i = 0; i < vertices.size(); i++) {
                polygons.add(vertices.get(i));
            }
        }
        for (int i = 2; i < vertices.size(); i++) {
            addTriangle(vertices.get(0), vertices.get(i - 1), vertices.get(i));
        }
    }

    private void checkLimits(int count) {
        if (count % CHECK_INTERVAL == 1) {
            MeshLimits.checkSize(file, vertexCount, objects.size());
        }
    }

    private void enterPart() {
        isPartBegun = true;
        object = objectNumbers.computeIfAbsent(part.identity(), identity -> objectNames.size());
        if (object == objectNames.size()) {
            objectNames.add(part.objectName().isEmpty() ? "unnamed" : part.objectName());
        }
        if (!part.material().isEmpty()) {
            materials.add(part.material());
        }
        List<String> names = new ArrayList<>(part.aliases());
        names.addAll(List.of(part.objectName(), part.material()));
        isOmitting = leftOut.covers(names);
    }

    void warn(String warning) {
        warnings.add(file + ": " + warning);
    }

    List<String> warnings() {
        return warnings;
    }

    List<String> materials() {
        return List.copyOf(materials);
    }

    int leftOutCount() {
        return omitted.cardinality();
    }

    /** May be called once, when every vertex that a triangle names has been added. */
    Triangles build() {
        MeshLimits.checkSize(file, vertexCount, objects.size());
        if (objects.size() == 0) {
            throw new BadInputException(file + ": has no triangles"
                    + (vertexCount > 0 ? ", only points or lines; make a surface of them first" : ""));
        }
        leftOut.refuseUnused(file);
        positions = Arrays.copyOf(positions, 3 * vertexCount);
        int[] vertices = corners.drain();
        cutPolygons(vertices);
        collapseOmitted(vertices);
        return new Triangles(positions, vertices, objects.drain(), objectNames);
    }

    private void cutPolygons(int[] vertices) {
        IntList crossed = new IntList();
        for (int at = 0; at < polygons.size(); at += 2 + polygons.get(at + 1)) {
            int[] polygon = polygons.slice(at + 2, at + 2 + polygons.get(at + 1));
            if (!new Triangulation(positions, polygon).writeTo(vertices, 3 * polygons.get(at))) {
                crossed.add(polygons.get(at));
            }
        }
        if (crossed.size() > 0) {
            warn(crossed.size() + " of its polygons cross themselves, so their triangles may cover more than was"
                    + " meant; the first begins at triangle " + crossed.get(0));
        }
    }

    /** A triangle that is left out shrinks to a point, so the others keep their numbers. */
    private void collapseOmitted(int[] vertices) {
        int firstKept = 3 * omitted.nextClearBit(0);
        if (firstKept >= vertices.length) {
            throw new BadInputException(file + ": every triangle is left out");
        }
        omitted.stream()
                .forEach(triangle -> Arrays.fill(vertices, 3 * triangle, 3 * triangle + 3, vertices[firstKept]));
    }
}
