package org.pvsbench.testing;

import static org.pvsbench.scene.BspTree.NO_CELL;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Plane;
import org.pvsbench.level.partition.Partition;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.BspTree.Leaf;
import org.pvsbench.scene.BspTree.Node;
import org.pvsbench.scene.Face;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Scene;

/**
 * Three cells in a row whose ends are hidden from each other, small enough to count by hand. Each wall is a face.
 *
 * <pre>
 * y=128 +-----------+
 *       |     1     |
 *    64 |   +---+   |    z from 0 to 64
 *       | 0 |###| 2 |
 *     0 +---+---+---+
 *     x=0  64  128 192
 * </pre>
 */
public final class Horseshoe {
    private Horseshoe() {}

    public static Scene scene() {
        BspTree tree = new BspTree(
                0,
                List.of(
                        new Node(new Plane(0, 1, 0, 64), ~1, 1),
                        new Node(new Plane(1, 0, 0, 64), 2, ~0),
                        new Node(new Plane(1, 0, 0, 128), ~2, ~3)),
                List.of(new Leaf(0, false), new Leaf(1, false), new Leaf(2, false), new Leaf(NO_CELL, true)));
        Partition partition = new Partition(tree, 3, new Box(0, 0, 0, 192, 128, 64));
        PortalGraph graph = partition.portals((back, front) -> true);
        List<Face> faces =
                partition
                        .geometry(graph, List.of(), () -> partition.facesTouching(List.of()), cell -> false)
                        .cells()
                        .stream()
                        .flatMap(cell -> cell.walls().stream())
                        .map(wall -> new Face(List.of(wall)))
                        .toList();
        Geometry geometry = partition.geometry(graph, faces, () -> partition.facesTouching(faces), cell -> false);
        return new Scene(
                "horseshoe",
                graph,
                Optional.of(geometry),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Map.of(),
                List.of());
    }

    /** From rows of ones and zeros, such as {@code "110"}. */
    public static VisibilityMatrix matrix(String... rows) {
        return VisibilityMatrix.ofRows(rows.length, viewer -> {
            BitSet row = new BitSet();
            for (int target = 0; target < rows.length; target++) {
                row.set(target, rows[viewer].charAt(target) == '1');
            }
            return row;
        });
    }

    public static VisibilityMatrix truePvs() {
        return matrix("110", "111", "011");
    }
}
