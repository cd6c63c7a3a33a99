package org.pvsbench.trace;

import static org.pvsbench.trace.TriangleTree.LEAF_MAGNITUDES;
import static org.pvsbench.trace.TriangleTree.LEAF_SIZE;
import static org.pvsbench.trace.TriangleTree.LEAF_TRIANGLES;
import static org.pvsbench.trace.TriangleTree.NODE_LINKS;
import static org.pvsbench.trace.TriangleTree.NODE_SIZE;
import static org.pvsbench.trace.TriangleTree.WIDTH;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.pvsbench.scene.Triangles;
import org.pvsbench.trace.BoxSplitter.Group;

/** Grows the arrays of a {@link TriangleTree} from the root down. */
final class TreeGrower {
    /** Below this depth groups are simply halved, which keeps any tree within {@link TriangleTree#MAX_DEPTH}. */
    private static final int HEURISTIC_DEPTH = TriangleTree.MAX_DEPTH - Integer.SIZE;

    private final Triangles triangles;
    private final TreeSpace space;
    private final int[] order;
    private final BoxSplitter splitter;

    /** Where each leaf begins in {@code order}. Leaves are made from left to right. */
    private final IntStream.Builder leafStarts = IntStream.builder();

    private int[] nodes = new int[2 * NODE_SIZE];
    private int nodesEnd;
    private int leavesEnd;

    TreeGrower(Triangles triangles, TreeSpace space) {
        this.triangles = triangles;
        this.space = space;
        order = IntStream.range(0, triangles.count())
                .filter(triangle -> ExactSigns.hasArea(triangles, triangle))
                .toArray();
        float[] boxes = FloatBoxes.empty(order.length);
        for (int i = 0; i < order.length; i++) {
            enclose(order[i], boxes, FloatBoxes.SIZE * i);
        }
        splitter = new BoxSplitter(boxes, order);
        addNode(List.of(splitter.group(0, order.length)), 0);
    }

    int[] nodes() {
        return Arrays.copyOf(nodes, nodesEnd);
    }

    int[] leaves() {
        int[] starts = leafStarts.add(order.length).build().toArray();
        int[] leaves = new int[leavesEnd];
        Arrays.fill(leaves, TriangleTree.NO_TRIANGLE);
        for (int leaf = 0; leaf + 1 < starts.length; leaf++) {
            for (int i = starts[leaf]; i < starts[leaf + 1]; i++) {
                store(order[i], leaves, leaf * LEAF_SIZE + i - starts[leaf]);
            }
        }
        return leaves;
    }

    private void enclose(int triangle, float[] boxes, int at) {
        for (int corner = 0; corner < 3; corner++) {
            for (int axis = 0; axis < 3; axis++) {
                float rounded = coordinate(triangle, corner, axis);
                boxes[at + axis] = Math.min(boxes[at + axis], Math.nextDown(rounded));
                boxes[at + axis + 3] = Math.max(boxes[at + axis + 3], Math.nextUp(rounded));
            }
        }
    }

    private void store(int triangle, int[] leaves, int lane) {
        float magnitude = 0;
        for (int axis = 0; axis < 3; axis++) {
            for (int corner = 0; corner < 3; corner++) {
                float rounded = coordinate(triangle, corner, axis);
                leaves[lane + WIDTH * (3 * axis + corner)] = Float.floatToRawIntBits(rounded);
                magnitude = Math.max(magnitude, Math.abs(rounded));
            }
        }
        leaves[lane + LEAF_MAGNITUDES] = Float.floatToRawIntBits(magnitude);
        leaves[lane + LEAF_TRIANGLES] = triangle;
    }

    private float coordinate(int triangle, int corner, int axis) {
        return (float) space.fromMesh(triangles.coordinate(triangles.vertex(triangle, corner), axis), axis);
    }

    private int addNode(List<Group> children, int depth) {
        int node = nodesEnd;
        nodesEnd += NODE_SIZE;
        if (nodesEnd > nodes.length) {
            nodes = Arrays.copyOf(nodes, nodesEnd + nodesEnd / 2);
        }
        for (int lane = 0; lane < WIDTH; lane++) {
            float[] bounds = lane < children.size() ? children.get(lane).bounds() : FloatBoxes.empty(1);
            for (int side = 0; side < FloatBoxes.SIZE; side++) {
                nodes[node + WIDTH * side + lane] = Float.floatToRawIntBits(bounds[side]);
            }
        }
        for (int lane = 0; lane < children.size(); lane++) {
            Group child = children.get(lane);
            int link = child.count() <= WIDTH ? addLeaf(child) : addNode(divide(child, depth), depth + 1);
            nodes[node + NODE_LINKS + lane] = link;
        }
        return node;
    }

    private int addLeaf(Group group) {
        leafStarts.add(group.from());
        int leaf = leavesEnd;
        leavesEnd = Math.addExact(leavesEnd, LEAF_SIZE);
        return ~leaf;
    }

    /** Splits the part with the greatest area, until a node is full or every part fits a leaf. */
    private List<Group> divide(Group group, int depth) {
        List<Group> parts = new ArrayList<>(List.of(group));
        while (parts.size() < WIDTH) {
            int widest = -1;
            double widestArea = -1;
            for (int i = 0; i < parts.size(); i++) {
                double area = FloatBoxes.area(parts.get(i).bounds(), 0);
                if (parts.get(i).count() > WIDTH && area > widestArea) {
                    widest = i;
                    widestArea = area;
                }
            }
            if (widest < 0) {
                break;
            }
            Group part = parts.get(widest);
            int middle = depth < HEURISTIC_DEPTH ? splitter.split(part) : part.from() + part.count() / 2;
            parts.set(widest, splitter.group(part.from(), middle));
            parts.add(widest + 1, splitter.group(middle, part.to()));
        }
        return parts;
    }
}
