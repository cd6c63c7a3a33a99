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

/**
 * Makes the arrays of a {@link TriangleTree}. Of a binary tree's nodes it keeps those that give a four-wide tree with
 * the least sum of areas (Ylitie, Karras and Laine 2017, "Efficient incoherent ray traversal on GPUs through compressed
 * wide BVHs").
 */
final class TreePacker {
    final int[] nodes;
    final int[] leaves;
    int depth;

    private final Triangles triangles;
    private final TreeSpace space;
    private final int[] order;
    private final BinaryTree tree;

    /** For each binary node and each number of lanes from 1 to WIDTH: the least cost of giving it that many. */
    private final float[] costs;

    private int[] growingNodes = new int[2 * NODE_SIZE];
    private int nodesEnd;
    private int leavesEnd;

    TreePacker(Triangles triangles, TreeSpace space) {
        this.triangles = triangles;
        this.space = space;
        order = IntStream.range(0, triangles.count())
                .filter(triangle -> ExactSigns.hasArea(triangles, triangle))
                .toArray();
        tree = new BinaryTree(new BoxSplitter(boxes(), order), order.length);
        Reinsertion.improve(tree);
        costs = new float[WIDTH * tree.size];
        findCosts(tree.root);
        leaves = new int[Math.multiplyExact((tree.size + 1) / 2, LEAF_SIZE)];
        Arrays.fill(leaves, TriangleTree.NO_TRIANGLE);
        addNode(List.of(tree.root), 1);
        nodes = Arrays.copyOf(growingNodes, nodesEnd);
    }

    private float[] boxes() {
        float[] boxes = FloatBoxes.empty(order.length);
        for (int i = 0; i < order.length; i++) {
            enclose(order[i], boxes, FloatBoxes.SIZE * i);
        }
        return boxes;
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

    private void store(int triangle, int lane) {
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
        for (int corner = 0; corner < 3; corner++) {
            leaves[lane + TriangleTree.LEAF_VERTICES + WIDTH * corner] = triangles.vertex(triangle, corner);
        }
    }

    private float coordinate(int triangle, int corner, int axis) {
        return (float) space.fromMesh(triangles.coordinate(triangles.vertex(triangle, corner), axis), axis);
    }

    /** With one lane a node is kept, at the cost of its area. With more, it can hand them on to its children. */
    private void findCosts(int node) {
        if (!tree.isLeaf(node)) {
            findCosts(tree.child(node, 0));
            findCosts(tree.child(node, 1));
            costs[WIDTH * node] = (float) tree.area(node) + sharedCost(node, WIDTH, bestShare(node, WIDTH));
            for (int lanes = 2; lanes <= WIDTH; lanes++) {
                costs[WIDTH * node + lanes - 1] =
                        Math.min(cost(node, 1), sharedCost(node, lanes, bestShare(node, lanes)));
            }
        }
    }

    /** How many of the lanes the node's first child should get. */
    private int bestShare(int node, int lanes) {
        int best = 1;
        for (int share = 2; share < lanes; share++) {
            best = sharedCost(node, lanes, share) < sharedCost(node, lanes, best) ? share : best;
        }
        return best;
    }

    private float sharedCost(int node, int lanes, int share) {
        return cost(tree.child(node, 0), share) + cost(tree.child(node, 1), lanes - share);
    }

    private float cost(int node, int lanes) {
        return costs[WIDTH * node + lanes - 1];
    }

    /** Adds the nodes that fill the lanes which a node hands on. */
    private List<Integer> shareOut(int node, int lanes, List<Integer> kept) {
        int share = bestShare(node, lanes);
        for (int side = 0; side < 2; side++) {
            int child = tree.child(node, side);
            int given = side == 0 ? share : lanes - share;
            if (cost(child, given) == cost(child, 1)) {
                kept.add(child);
            } else {
                shareOut(child, given, kept);
            }
        }
        return kept;
    }

    private int addNode(List<Integer> children, int level) {
        depth = Math.max(depth, level);
        int node = nodesEnd;
        nodesEnd += NODE_SIZE;
        if (nodesEnd > growingNodes.length) {
            growingNodes = Arrays.copyOf(growingNodes, nodesEnd + nodesEnd / 2);
        }
        float[] bounds = FloatBoxes.empty(WIDTH);
        for (int lane = 0; lane < children.size(); lane++) {
            int child = children.get(lane);
            FloatBoxes.include(bounds, lane, tree.boxes, child);
            int link =
                    tree.isLeaf(child) ? addLeaf(child) : addNode(shareOut(child, WIDTH, new ArrayList<>()), level + 1);
            growingNodes[node + NODE_LINKS + lane] = link;
        }
        for (int i = 0; i < bounds.length; i++) {
            growingNodes[node + WIDTH * (i % FloatBoxes.SIZE) + i / FloatBoxes.SIZE] =
                    Float.floatToRawIntBits(bounds[i]);
        }
        return node;
    }

    private int addLeaf(int node) {
        int leaf = leavesEnd;
        leavesEnd += LEAF_SIZE;
        for (int item = tree.firstItem(node); item < tree.endItem(node); item++) {
            store(order[item], leaf + item - tree.firstItem(node));
        }
        return ~leaf;
    }
}
