package org.pvsbench.proof.audit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.joml.Vector3d;
import org.pvsbench.geometry.Line;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.geometry.Winding;
import org.pvsbench.proof.audit.Hole.InTheWay;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Witness;

/** Finds what a line passes through inside its cells. */
final class Obstacles {
    /** The part of the segment between two shares of its length, within a subtree. */
    private record Piece(int subtree, double from, double to) {}

    private Obstacles() {}

    static InTheWay along(Witness line, Geometry geometry) {
        if (crossesDetail(line, geometry)) {
            return InTheWay.DETAIL;
        }
        boolean crossesFace = line.cells().stream()
                .flatMap(cell -> geometry.cells().get(cell).faces().stream())
                .flatMap(face -> geometry.faces().get(face).polygons().stream())
                .anyMatch(polygon -> crosses(line, polygon));
        return crossesFace ? InTheWay.FACE : InTheWay.NOTHING;
    }

    private static boolean crossesDetail(Witness line, Geometry geometry) {
        BspTree tree = geometry.tree();
        double shortest = Tolerances.ON_PLANE * geometry.unit() / line.start().distance(line.end());
        Deque<Piece> pending = new ArrayDeque<>(List.of(new Piece(tree.root(), 0, 1)));
        while (!pending.isEmpty()) {
            Piece piece = pending.pop();
            if (piece.subtree() >= 0) {
                split(line, piece, tree.nodes().get(piece.subtree()), pending);
            } else if (isDetail(tree.leaves().get(~piece.subtree())) && piece.to() - piece.from() > shortest) {
                return true;
            }
        }
        return false;
    }

    private static boolean isDetail(BspTree.Leaf leaf) {
        return leaf.solid() && leaf.cell() != BspTree.NO_CELL;
    }

    private static void split(Witness line, Piece piece, BspTree.Node node, Deque<Piece> pending) {
        double atStart = node.plane().distance(line.start());
        double slope = node.plane().distance(line.end()) - atStart;
        int first = atStart + slope * piece.from() >= 0 ? node.front() : node.back();
        int second = atStart + slope * piece.to() >= 0 ? node.front() : node.back();
        if (first == second) {
            pending.push(new Piece(first, piece.from(), piece.to()));
        } else {
            pending.push(new Piece(first, piece.from(), -atStart / slope));
            pending.push(new Piece(second, -atStart / slope, piece.to()));
        }
    }

    private static boolean crosses(Witness line, Winding polygon) {
        Plane plane = polygon.plane();
        if (!(plane.distance(line.start()) * plane.distance(line.end()) < 0)) {
            return false;
        }
        Vector3d point = Line.crossing(line.start(), line.end(), plane);
        return polygon.edgePlanes().stream().allMatch(edge -> edge.distance(point) >= 0);
    }
}
