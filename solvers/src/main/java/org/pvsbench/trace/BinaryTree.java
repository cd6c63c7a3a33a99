package org.pvsbench.trace;

import java.util.Arrays;
import org.pvsbench.trace.BoxSplitter.Group;

/** The tree while it is built and improved: two children to a node, and a run of up to four items in a leaf. */
final class BinaryTree {
    static final int NO_NODE = -1;

    /** Below this depth groups are simply halved, so that no input can make the tree very deep. */
    private static final int HEURISTIC_DEPTH = 96;

    float[] boxes = FloatBoxes.empty(2);
    int root;
    int size;

    /** Two for each node: its children, or for a leaf the complements of the two ends of its run. */
    private int[] links = new int[4];

    private int[] parents = new int[2];

    /** Splits from the root down, which reorders the splitter's items. */
    BinaryTree(BoxSplitter splitter, int itemCount) {
        root = grow(splitter, splitter.group(0, itemCount), 0);
        parents[root] = NO_NODE;
    }

    boolean isLeaf(int node) {
        return links[2 * node] < 0;
    }

    /** @param side 0 or 1 */
    int child(int node, int side) {
        return links[2 * node + side];
    }

    int parent(int node) {
        return parents[node];
    }

    int sibling(int node) {
        return child(parents[node], 0) ^ child(parents[node], 1) ^ node;
    }

    int firstItem(int leaf) {
        return ~links[2 * leaf];
    }

    int endItem(int leaf) {
        return ~links[2 * leaf + 1];
    }

    double area(int node) {
        return FloatBoxes.area(boxes, node);
    }

    /** Takes the node and its parent out of the tree. */
    void detach(int node) {
        replace(parents[node], sibling(node));
    }

    /** Puts a detached node and its parent back, so that {@code other} becomes its sibling. */
    void attach(int node, int other) {
        int joint = parents[node];
        adopt(joint, 0, node);
        links[2 * joint + 1] = other;
        refit(joint);
        replace(other, joint);
        parents[other] = joint;
    }

    private void replace(int old, int node) {
        int above = parents[old];
        if (above == NO_NODE) {
            root = node;
            parents[node] = NO_NODE;
            return;
        }
        adopt(above, child(above, 0) == old ? 0 : 1, node);
        for (; above != NO_NODE; above = parents[above]) {
            refit(above);
        }
    }

    private void refit(int node) {
        System.arraycopy(boxes, FloatBoxes.SIZE * child(node, 0), boxes, FloatBoxes.SIZE * node, FloatBoxes.SIZE);
        FloatBoxes.include(boxes, node, boxes, child(node, 1));
    }

    private void adopt(int parent, int side, int child) {
        links[2 * parent + side] = child;
        parents[child] = parent;
    }

    private int grow(BoxSplitter splitter, Group group, int depth) {
        int node = size++;
        if (size > parents.length) {
            parents = Arrays.copyOf(parents, size + size / 2);
            links = Arrays.copyOf(links, 2 * parents.length);
            boxes = Arrays.copyOf(boxes, FloatBoxes.SIZE * parents.length);
        }
        System.arraycopy(group.bounds(), 0, boxes, FloatBoxes.SIZE * node, FloatBoxes.SIZE);
        if (group.count() <= TriangleTree.WIDTH) {
            links[2 * node] = ~group.from();
            links[2 * node + 1] = ~group.to();
        } else {
            int middle = depth < HEURISTIC_DEPTH ? splitter.split(group) : group.from() + group.count() / 2;
            adopt(node, 0, grow(splitter, splitter.group(group.from(), middle), depth + 1));
            adopt(node, 1, grow(splitter, splitter.group(middle, group.to()), depth + 1));
        }
        return node;
    }
}
