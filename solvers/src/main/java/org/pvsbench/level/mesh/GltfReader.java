package org.pvsbench.level.mesh;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.pvsbench.level.mesh.GltfNodes.Placement;

/** Reads glTF 2 and GLB. Each copy of a mesh that a node places is an object, with its transform applied. */
final class GltfReader {
    private static final int TRIANGLES = 4;
    private static final int STRIP = 5;
    private static final int FAN = 6;
    private static final String DRACO = "KHR_draco_mesh_compression";

    private final Path path;
    private final GltfFile file;
    private final MeshBuilder mesh;

    /** Where the present object's vertices begin, by their source, since its primitives often share them. */
    private final Map<String, Integer> firstVertices = new HashMap<>();

    private GltfReader(Path path, MeshBuilder mesh) throws IOException {
        this.path = path;
        this.file = new GltfFile(path);
        this.mesh = mesh;
    }

    static void read(Path path, MeshBuilder mesh) throws IOException {
        new GltfReader(path, mesh).readAll();
    }

    private void readAll() throws IOException {
        List<Placement> placements = GltfNodes.placements(file).stream()
                .filter(placement -> triangleCount(placement) > 0)
                .toList();
        // Instances let a small file stand for more triangles than any machine holds.
        long triangles =
                (long) placements.stream().mapToDouble(this::triangleCount).sum();
        MeshLimits.checkSize(path.toString(), 0, triangles);
        int objects = 0;
        for (Placement placement : placements) {
            for (Matrix4dc transform : placement.instances(file)) {
                addObject(objects++, placement, transform);
            }
        }
        if (placements.stream()
                .anyMatch(placement -> placement.node().get("skin").exists())) {
            mesh.warn(
                    "has skinned meshes, which are read in their rest pose; to use another, apply it and export again");
        }
    }

    private double triangleCount(Placement placement) {
        double each =
                surfaces(placement).stream().mapToDouble(this::triangleCount).sum();
        return each * placement.instanceCount(file);
    }

    private int triangleCount(GltfItem primitive) {
        GltfItem indices = primitive.get("indices");
        int count = GltfAccessor.count(file, indices.exists() ? indices : positionsOf(primitive));
        if (modeOf(primitive) == TRIANGLES && count % 3 != 0) {
            throw primitive.fault("has " + count + " corners, which do not make whole triangles");
        }
        return modeOf(primitive) == TRIANGLES ? count / 3 : Math.max(0, count - 2);
    }

    /** The primitives that are not points or lines. */
    private static List<GltfItem> surfaces(Placement placement) {
        return placement.mesh().get("primitives").items().stream()
                .filter(primitive -> modeOf(primitive) >= TRIANGLES)
                .toList();
    }

    private static int modeOf(GltfItem primitive) {
        int mode = primitive.get("mode").countOr(TRIANGLES);
        if (mode > FAN) {
            throw primitive.get("mode").fault("is " + mode + ", which glTF does not have");
        }
        return mode;
    }

    private static GltfItem positionsOf(GltfItem primitive) {
        return primitive.get("attributes").get("POSITION");
    }

    private void addObject(int number, Placement placement, Matrix4dc transform) throws IOException {
        String nodeName = placement.node().get("name").text();
        String meshName = placement.mesh().get("name").text();
        List<String> aliases = new ArrayList<>(placement.names());
        aliases.add(meshName);
        firstVertices.clear();
        for (GltfItem primitive : surfaces(placement)) {
            GltfItem material = primitive.get("material");
            String materialName = material.exists()
                    ? file.get("materials").at(material).get("name").text()
                    : "";
            mesh.begin(new MeshBuilder.Part(number, nodeName.isEmpty() ? meshName : nodeName, aliases, materialName));
            String source = positionsOf(primitive).count() + " "
                    + primitive.get("targets").json();
            Integer first = firstVertices.get(source);
            if (first == null) {
                first = mesh.vertexCount();
                firstVertices.put(source, first);
                addVertices(primitive, positions(placement, primitive), transform);
            }
            addTriangles(primitive, vertices(primitive, first), transform.determinant3x3() < 0);
        }
    }

    /** With the morph targets at the weights that the file gives them. */
    private double[] positions(Placement placement, GltfItem primitive) throws IOException {
        if (primitive.get("extensions").get(DRACO).exists()
                && !file.get("accessors")
                        .at(positionsOf(primitive))
                        .get("bufferView")
                        .exists()) {
            throw ForeignMeshes.refusalOfExtension(path, DRACO);
        }
        double[] positions = GltfAccessor.read(file, positionsOf(primitive), 3);
        GltfItem ownWeights = placement.node().get("weights");
        List<GltfItem> weights =
                (ownWeights.exists() ? ownWeights : placement.mesh().get("weights")).items();
        List<GltfItem> targets = primitive.get("targets").items();
        for (int target = 0; target < Math.min(weights.size(), targets.size()); target++) {
            double weight = weights.get(target).number();
            GltfItem reference = targets.get(target).get("POSITION");
            if (weight != 0 && reference.exists()) {
                double[] moves = GltfAccessor.read(file, reference, 3);
                if (moves.length != positions.length) {
                    throw reference.fault("does not have one element for each vertex");
                }
                Arrays.setAll(positions, index -> positions[index] + weight * moves[index]);
            }
        }
        return positions;
    }

    private void addVertices(GltfItem primitive, double[] positions, Matrix4dc transform) {
        Vector3d point = new Vector3d();
        for (int at = 0; at < positions.length; at += 3) {
            transform.transformPosition(point.set(positions[at], positions[at + 1], positions[at + 2]));
            for (int axis = 0; axis < 3; axis++) {
                if (!MeshLimits.isCoordinate(point.get(axis))) {
                    throw primitive.fault("is damaged: " + MeshLimits.notACoordinate(point.get(axis)));
                }
            }
            mesh.addVertex(point.x, point.y, point.z);
        }
    }

    private int[] vertices(GltfItem primitive, int first) throws IOException {
        int count = GltfAccessor.count(file, positionsOf(primitive));
        GltfItem reference = primitive.get("indices");
        if (!reference.exists()) {
            return IntStream.range(first, first + count).toArray();
        }
        return Arrays.stream(GltfAccessor.read(file, reference, 1))
                .mapToInt(index -> {
                    if (index < 0 || index >= count || index != (int) index) {
                        throw reference.fault("name vertex " + MeshLimits.plain(index) + ", and there are " + count);
                    }
                    return first + (int) index;
                })
                .toArray();
    }

    /** A mirror would turn every triangle inside out, so the format winds them the other way there. */
    private void addTriangles(GltfItem primitive, int[] vertices, boolean isMirrored) {
        int mode = modeOf(primitive);
        int count = triangleCount(primitive);
        for (int triangle = 0; triangle < count; triangle++) {
            int start = mode == TRIANGLES ? 3 * triangle : triangle;
            int swap = isMirrored != (mode == STRIP && triangle % 2 == 1) ? 1 : 0;
            mesh.addTriangle(vertices[mode == FAN ? 0 : start], vertices[start + 1 + swap], vertices[start + 2 - swap]);
        }
    }
}
