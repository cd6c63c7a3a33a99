package org.pvsbench.trace;

import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.IntConsumer;
import org.pvsbench.geometry.Box;
import org.pvsbench.scene.Triangles;

/**
 * A tree of boxes over a mesh's triangles. Each triangle that has an area is in exactly one leaf, and the others are in
 * none. The tree never changes, so any number of threads may use it.
 *
 * <p>To walk it, begin at {@link #ROOT}. A node is named by a number, which is not negative. A leaf holds up to four
 * triangles, and any other node has two to four children.
 */
public final class TriangleTree {
    public static final int ROOT = 0;

    /** The children of a node, the triangles of a leaf, and the lanes of a vector. */
    static final int WIDTH = 4;

    /*
     * Both arrays hold rows of WIDTH lanes, with floats stored as their bits, in TreeSpace.
     *
     * A block of `nodes` describes the children of one node. It has six rows for their boxes (the least x, y and z,
     * then the greatest), and a row of links. A link is where the child's own block begins, or the complement of where
     * its leaf begins. An unused lane has an empty box and the link 0. The first block has the root as its only child,
     * and a node's public name is the index of its lane in the first row.
     *
     * A leaf has three rows for the x of its triangles' corners, three for y and three for z. Then come each triangle's
     * greatest absolute coordinate, its number, and its three vertices, which save a cache miss for each hit.
     */
    static final int NODE_LINKS = 6 * WIDTH;
    static final int NODE_SIZE = 7 * WIDTH;
    static final int LEAF_MAGNITUDES = 9 * WIDTH;
    static final int LEAF_TRIANGLES = 10 * WIDTH;
    static final int LEAF_VERTICES = 11 * WIDTH;
    static final int LEAF_SIZE = 14 * WIDTH;

    /** Fills the unused lanes of a leaf. Read as a float it is not a number, and so fails every test. */
    static final int NO_TRIANGLE = -1;

    /** A tree has no reference to its triangles, so it is collected with them. */
    private static final Map<Triangles, TriangleTree> BUILT = new WeakHashMap<>();

    final TreeSpace space;
    final int[] nodes;
    final int[] leaves;
    final int depth;
    private final long buildNanos;

    private TriangleTree(Triangles triangles) {
        long start = System.nanoTime();
        space = new TreeSpace(triangles);
        TreePacker packer = new TreePacker(triangles, space);
        nodes = packer.nodes;
        leaves = packer.leaves;
        depth = packer.depth;
        buildNanos = System.nanoTime() - start;
    }

    /** The one tree of these triangles. The first call builds it. */
    public static TriangleTree of(Triangles triangles) {
        synchronized (BUILT) {
            return BUILT.computeIfAbsent(triangles, TriangleTree::new);
        }
    }

    /** How long the tree took to build, on one thread. */
    public long buildNanos() {
        return buildNanos;
    }

    public boolean isLeaf(int node) {
        return link(node) < 0;
    }

    /** None, for a leaf. */
    public int childCount(int node) {
        int count = 0;
        while (!isLeaf(node) && count < WIDTH && link(child(node, count)) != 0) {
            count++;
        }
        return count;
    }

    public int child(int node, int index) {
        return link(node) + index;
    }

    /** A box that surely holds the node's triangles. It is wider than they are by the rounding of floats. */
    public Box bounds(int node) {
        return new Box(least(node, 0), least(node, 1), least(node, 2), most(node, 0), most(node, 1), most(node, 2));
    }

    /** Visits every triangle in and below the node. Triangles that come close together in this order lie so too. */
    public void forEachTriangle(int node, IntConsumer action) {
        if (isLeaf(node)) {
            int first = ~link(node) + LEAF_TRIANGLES;
            for (int lane = 0; lane < WIDTH && leaves[first + lane] != NO_TRIANGLE; lane++) {
                action.accept(leaves[first + lane]);
            }
        }
        for (int index = 0; index < childCount(node); index++) {
            forEachTriangle(child(node, index), action);
        }
    }

    /** Visits the triangles of each leaf whose bounds touch the box: all that touch it, and a few that are near. */
    public void forEachNear(Box box, IntConsumer action) {
        forEachNear(ROOT, box, action);
    }

    private void forEachNear(int node, Box box, IntConsumer action) {
        if (!bounds(node).intersects(box)) {
            return;
        }
        if (isLeaf(node)) {
            forEachTriangle(node, action);
        }
        for (int index = 0; index < childCount(node); index++) {
            forEachNear(child(node, index), box, action);
        }
    }

    int link(int node) {
        return nodes[node + NODE_LINKS];
    }

    private double least(int node, int axis) {
        return Math.nextDown(space.toMesh(Float.intBitsToFloat(nodes[node + WIDTH * axis]), axis));
    }

    private double most(int node, int axis) {
        return Math.nextUp(space.toMesh(Float.intBitsToFloat(nodes[node + WIDTH * (axis + 3)]), axis));
    }
}
