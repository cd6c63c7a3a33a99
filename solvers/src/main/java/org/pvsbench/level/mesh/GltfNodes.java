package org.pvsbench.level.mesh;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Walks the nodes of a glTF file's scene, each before its children, and finds where each mesh stands. */
final class GltfNodes {
    private static final int MAX_DEPTH = 1000;

    private final GltfFile file;
    private final Set<String> visited = new HashSet<>();
    private final List<Placement> placements = new ArrayList<>();

    /**
     * A node that has a mesh.
     *
     * @param names of the nodes from the root to this one
     */
    record Placement(GltfItem node, GltfItem mesh, Matrix4dc transform, List<String> names) {
        private GltfItem instancing() {
            return node.get("extensions").get("EXT_mesh_gpu_instancing").get("attributes");
        }

        int instanceCount(GltfFile file) {
            return instancing().json().properties().stream()
                    .mapToInt(entry -> GltfAccessor.count(file, instancing().get(entry.getKey())))
                    .max()
                    .orElse(1);
        }

        /** The whole transform of each copy of the mesh: one, unless the node lists instances. */
        List<Matrix4dc> instances(GltfFile file) throws IOException {
            int count = instanceCount(file);
            double[] moves = attribute(file, "TRANSLATION", count, 0, 0, 0);
            double[] turns = attribute(file, "ROTATION", count, 0, 0, 0, 1);
            double[] scales = attribute(file, "SCALE", count, 1, 1, 1);
            List<Matrix4dc> all = new ArrayList<>();
            for (int index = 0; index < count; index++) {
                all.add(new Matrix4d(transform).mul(compose(moves, turns, scales, index)));
            }
            return all;
        }

        private double[] attribute(GltfFile file, String name, int count, double... absent) throws IOException {
            GltfItem reference = instancing().get(name);
            if (!reference.exists()) {
                return IntStream.range(0, count * absent.length)
                        .mapToDouble(index -> absent[index % absent.length])
                        .toArray();
            }
            if (GltfAccessor.count(file, reference) != count) {
                throw reference.fault("has fewer elements than the node has instances");
            }
            return GltfAccessor.read(file, reference, absent.length);
        }
    }

    private GltfNodes(GltfFile file) {
        this.file = file;
    }

    static List<Placement> placements(GltfFile file) {
        GltfNodes walk = new GltfNodes(file);
        walk.roots().forEach(root -> walk.visit(root, new Matrix4d(), List.of()));
        if (!file.get("nodes").exists()) {
            for (GltfItem mesh : file.get("meshes").items()) {
                walk.placements.add(new Placement(mesh, mesh, new Matrix4d(), List.of()));
            }
        }
        return walk.placements;
    }

    /** Those of the scene that the file names, or of its first; with no scene, the nodes that have no parent. */
    private List<GltfItem> roots() {
        GltfItem nodes = file.get("nodes");
        List<GltfItem> scenes = file.get("scenes").items();
        if (!scenes.isEmpty()) {
            GltfItem scene = file.get("scene").exists() ? file.get("scenes").at(file.get("scene")) : scenes.get(0);
            return scene.get("nodes").items().stream().map(nodes::at).toList();
        }
        Set<String> children = nodes.items().stream()
                .flatMap(node -> node.get("children").items().stream())
                .map(child -> nodes.at(child).place())
                .collect(Collectors.toSet());
        return nodes.items().stream()
                .filter(node -> !children.contains(node.place()))
                .toList();
    }

    private void visit(GltfItem node, Matrix4dc parent, List<String> ancestors) {
        if (!visited.add(node.place())) {
            throw node.fault("has two parents, or is its own ancestor");
        }
        if (ancestors.size() >= MAX_DEPTH) {
            throw node.fault("lies over " + MAX_DEPTH + " nodes deep, which is the limit");
        }
        Matrix4d transform = new Matrix4d(parent).mul(transformOf(node));
        List<String> names = Stream.concat(
                        ancestors.stream(), Stream.of(node.get("name").text()))
                .toList();
        if (node.get("mesh").exists()) {
            // The format says that the joints alone place a skinned mesh.
            Matrix4dc place = node.get("skin").exists() ? new Matrix4d() : transform;
            placements.add(new Placement(node, file.get("meshes").at(node.get("mesh")), place, names));
        }
        node.get("children").items().forEach(child -> visit(file.get("nodes").at(child), transform, names));
    }

    private static Matrix4d transformOf(GltfItem node) {
        if (node.get("matrix").exists()) {
            return new Matrix4d().set(node.get("matrix").numbersOr(new double[16]));
        }
        return compose(
                node.get("translation").numbersOr(0, 0, 0),
                node.get("rotation").numbersOr(0, 0, 0, 1),
                node.get("scale").numbersOr(1, 1, 1),
                0);
    }

    private static Matrix4d compose(double[] moves, double[] turns, double[] scales, int index) {
        int three = 3 * index;
        int four = 4 * index;
        return new Matrix4d()
                .translationRotateScale(
                        new Vector3d(moves[three], moves[three + 1], moves[three + 2]),
                        new Quaterniond(turns[four], turns[four + 1], turns[four + 2], turns[four + 3]).normalize(),
                        new Vector3d(scales[three], scales[three + 1], scales[three + 2]));
    }
}
