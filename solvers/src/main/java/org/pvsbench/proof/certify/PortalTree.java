package org.pvsbench.proof.certify;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Box;
import org.pvsbench.scene.PortalGraph;

/** Nested boxes round portals, to find those near a segment where no cell is known to start from. */
record PortalTree(Box box, List<PortalTree> parts, int portal) {
    private static final int NO_PORTAL = -1;

    static PortalTree of(PortalGraph graph) {
        return around(IntStream.range(0, graph.portals().size())
                .mapToObj(index -> new PortalTree(
                        graph.portals().get(index).winding().bounds().grown(graph.clearance()), List.of(), index))
                .toList());
    }

    private static PortalTree around(List<PortalTree> leaves) {
        Box box = leaves.stream().map(PortalTree::box).reduce(Box.EMPTY, Box::union);
        if (leaves.size() <= 2) {
            return new PortalTree(box, leaves, NO_PORTAL);
        }
        int axis = box.size().maxComponent();
        List<PortalTree> sorted = leaves.stream()
                .sorted(Comparator.comparingDouble(leaf -> leaf.box().center().get(axis)))
                .toList();
        int half = sorted.size() / 2;
        return new PortalTree(
                box, List.of(around(sorted.subList(0, half)), around(sorted.subList(half, sorted.size()))), NO_PORTAL);
    }

    /** Gives every portal that the segment meets, and some others. */
    void forEachNear(Vector3dc start, Vector3dc end, IntConsumer action) {
        if (meetsBox(start, end)) {
            if (portal != NO_PORTAL) {
                action.accept(portal);
            }
            for (PortalTree part : parts) {
                part.forEachNear(start, end, action);
            }
        }
    }

    private boolean meetsBox(Vector3dc start, Vector3dc end) {
        Vector3dc min = box.min();
        Vector3dc max = box.max();
        double enters = 0;
        double leaves = 1;
        for (int axis = 0; axis < 3; axis++) {
            double way = end.get(axis) - start.get(axis);
            double low = (min.get(axis) - start.get(axis)) / way;
            double high = (max.get(axis) - start.get(axis)) / way;
            enters = Math.max(enters, Math.min(low, high));
            leaves = Math.min(leaves, Math.max(low, high));
        }
        return enters <= leaves;
    }
}
