package org.pvsbench.harness.results.scene;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Winding;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Face;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Scene;

/**
 * The layout of the JSON, as {@code docs/export.md} gives it. It stands apart from the scene's own records so that they
 * can change while stored files still open. Keys may be added within a version, never changed or taken away.
 */
@SuppressWarnings("ArrayRecordComponent") // The arrays go straight to and from Jackson, and are never compared.
record SceneDocument(
        String format,
        int version,
        String name,
        String hash,
        double clearance,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Double unit,
        int cellCount,
        Map<String, Object> facts,
        List<String> warnings,
        List<PortalEntry> portals,
        @Nullable GeometryEntry geometry,
        @Nullable List<List<double[]>> samplePoints) {
    static final String FORMAT = "pvsbench-scene";
    static final int VERSION = 1;

    static SceneDocument of(Scene scene, List<List<Vector3dc>> samplePoints) {
        return new SceneDocument(
                FORMAT,
                VERSION,
                scene.name(),
                scene.hash(),
                scene.graph().clearance(),
                scene.graph().unit() == 1 ? null : scene.graph().unit(),
                scene.cellCount(),
                scene.facts(),
                scene.warnings(),
                scene.graph().portals().stream().map(PortalEntry::of).toList(),
                scene.geometry().map(GeometryEntry::of).orElse(null),
                samplePoints.isEmpty()
                        ? null
                        : samplePoints.stream().map(SceneDocument::numbers).toList());
    }

    Scene toScene() {
        PortalGraph graph = new PortalGraph(
                        cellCount, portals.stream().map(PortalEntry::toPortal).toList(), unit == null ? 1 : unit)
                .withClearance(clearance);
        if (geometry != null) {
            geometry.checkReferences(cellCount);
        }
        return new Scene(
                name,
                graph,
                Optional.ofNullable(geometry).map(entry -> entry.toGeometry(graph.unit())),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                facts,
                warnings);
    }

    record PortalEntry(int back, int front, double[] plane, List<double[]> points) {
        static PortalEntry of(Portal portal) {
            return new PortalEntry(
                    portal.back(),
                    portal.front(),
                    numbers(portal.plane()),
                    numbers(portal.winding().points()));
        }

        Portal toPortal() {
            return new Portal(back, front, toWinding(points), toPlane(plane));
        }
    }

    record GeometryEntry(double[] bounds, List<CellEntry> cells, List<List<List<double[]>>> faces, TreeEntry tree) {
        static GeometryEntry of(Geometry geometry) {
            return new GeometryEntry(
                    numbers(geometry.bounds()),
                    geometry.cells().stream().map(CellEntry::of).toList(),
                    geometry.faces().stream()
                            .map(face -> polygons(face.polygons()))
                            .toList(),
                    TreeEntry.of(geometry.tree()));
        }

        /** The hash covers only the portals, and a wrong number here would hang a descent or fail far from its cause. */
        void checkReferences(int cellCount) {
            require(cells.size() == cellCount, "it has shapes for " + cells.size() + " of " + cellCount + " cells");
            cells.forEach(cell -> cell.faces().forEach(face -> Objects.checkIndex(face, faces.size())));
            for (LeafEntry leaf : tree.leaves()) {
                require(leaf.cell() >= BspTree.NO_CELL && leaf.cell() < cellCount, "a leaf names cell " + leaf.cell());
            }
            List<Integer> subtrees = new ArrayList<>(List.of(tree.root()));
            tree.nodes().forEach(node -> subtrees.addAll(List.of(node.front(), node.back())));
            Set<Integer> met = new HashSet<>();
            for (int subtree : subtrees) {
                require(
                        subtree < tree.nodes().size()
                                && ~subtree < tree.leaves().size(),
                        "no subtree " + subtree);
                require(subtree < 0 || met.add(subtree), "node " + subtree + " has two parents");
            }
        }

        Geometry toGeometry(double unit) {
            return new Geometry(
                    cells.stream().map(CellEntry::toCell).toList(),
                    faces.stream()
                            .map(polygons -> new Face(toWindings(polygons)))
                            .toList(),
                    tree.toTree(),
                    toBox(bounds),
                    unit);
        }
    }

    record CellEntry(
            List<double[]> halfSpaces,
            List<double[]> corners,
            double[] bounds,
            List<List<double[]>> walls,
            List<Integer> faces,
            boolean sky) {
        static CellEntry of(Cell cell) {
            return new CellEntry(
                    cell.halfSpaces().stream().map(SceneDocument::numbers).toList(),
                    numbers(cell.corners()),
                    numbers(cell.bounds()),
                    polygons(cell.walls()),
                    cell.faces(),
                    cell.sky());
        }

        Cell toCell() {
            return new Cell(
                    halfSpaces.stream().map(SceneDocument::toPlane).toList(),
                    corners.stream().<Vector3dc>map(Vector3d::new).toList(),
                    toBox(bounds),
                    toWindings(walls),
                    faces,
                    sky);
        }
    }

    record TreeEntry(int root, List<NodeEntry> nodes, List<LeafEntry> leaves) {
        static TreeEntry of(BspTree tree) {
            return new TreeEntry(
                    tree.root(),
                    tree.nodes().stream()
                            .map(node -> new NodeEntry(numbers(node.plane()), node.front(), node.back()))
                            .toList(),
                    tree.leaves().stream()
                            .map(leaf -> new LeafEntry(leaf.cell(), leaf.solid()))
                            .toList());
        }

        BspTree toTree() {
            return new BspTree(
                    root,
                    nodes.stream()
                            .map(node -> new BspTree.Node(toPlane(node.plane()), node.front(), node.back()))
                            .toList(),
                    leaves.stream()
                            .map(leaf -> new BspTree.Leaf(leaf.cell(), leaf.solid()))
                            .toList());
        }
    }

    record NodeEntry(double[] plane, int front, int back) {}

    record LeafEntry(int cell, boolean solid) {}

    private static void require(boolean sound, String cause) {
        if (!sound) {
            throw new IllegalArgumentException(cause);
        }
    }

    private static double[] numbers(Plane plane) {
        return new double[] {plane.nx(), plane.ny(), plane.nz(), plane.offset()};
    }

    /** An empty box has infinite corners, which JSON cannot hold. */
    private static double[] numbers(Box box) {
        return box.isEmpty()
                ? new double[0]
                : new double[] {box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ()};
    }

    private static List<double[]> numbers(List<? extends Vector3dc> points) {
        return points.stream()
                .map(point -> new double[] {point.x(), point.y(), point.z()})
                .toList();
    }

    private static List<List<double[]>> polygons(List<Winding> windings) {
        return windings.stream().map(winding -> numbers(winding.points())).toList();
    }

    private static Plane toPlane(double[] numbers) {
        return new Plane(numbers[0], numbers[1], numbers[2], numbers[3]);
    }

    private static Box toBox(double[] numbers) {
        return numbers.length == 0
                ? Box.EMPTY
                : new Box(numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5]);
    }

    private static Winding toWinding(List<double[]> points) {
        return Winding.of(points.stream().flatMapToDouble(Arrays::stream).toArray());
    }

    private static List<Winding> toWindings(List<List<double[]>> polygons) {
        return polygons.stream().map(SceneDocument::toWinding).toList();
    }
}
