package org.pvsbench.level.bsp;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.joml.Vector3d;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Plane;
import org.pvsbench.io.SizeLimits;
import org.pvsbench.level.bsp.RecordLump.Fields;
import org.pvsbench.scene.BspTree.Node;

/** Walks the world's tree, since the lumps also hold the nodes and leaves of other models, and placeholders. */
final class TreeReader {
    /** A stored normal is a unit vector rounded to floats, or snapped to an axis in one component. */
    private static final double NORMAL_MISFIT = 0.01;

    private final BspFormat format;
    private final RecordLump planeTable;
    private final RecordLump nodeTable;
    private final RecordLump leafTable;
    private final int root;
    private final BitSet nodesMet = new BitSet();
    private final List<Node> nodes = new ArrayList<>();
    private final List<Integer> leafRecords = new ArrayList<>();

    /** A child as the file numbers it, and the side of which of our nodes it is. */
    private record Child(int reference, int parent, boolean isFront) {}

    TreeReader(BspFile file, int root) {
        this.root = root;
        format = file.format();
        planeTable = new RecordLump(file, Lump.PLANES);
        nodeTable = new RecordLump(file, Lump.NODES);
        leafTable = new RecordLump(file, Lump.LEAVES);
        Deque<Child> pending = new ArrayDeque<>();
        nodesMet.set(root);
        addNode(root, pending);
        while (!pending.isEmpty()) {
            Child child = pending.pop();
            int subtree = child.reference() >= 0 ? addNode(child.reference(), pending) : addLeaf(~child.reference());
            Node parent = nodes.get(child.parent());
            nodes.set(
                    child.parent(),
                    child.isFront()
                            ? new Node(parent.plane(), subtree, parent.back())
                            : new Node(parent.plane(), parent.front(), subtree));
        }
    }

    List<Node> nodes() {
        return nodes;
    }

    /** The file's number for each of our leaves. */
    List<Integer> leafRecords() {
        return leafRecords;
    }

    Box rootBox() {
        Fields node = nodeTable.get(root);
        Box box = node.skip(Integer.BYTES + 2 * childBytes()).box();
        node.checkPoint(box.min());
        node.checkPoint(box.max());

        return box;
    }

    static Plane readPlane(Fields plane) {
        Vector3d normal = plane.vector();
        double offset = plane.float32();
        double length = normal.length();
        if (Double.isNaN(length) || Math.abs(length - 1) > NORMAL_MISFIT || !SizeLimits.isCoordinate(offset)) {
            throw plane.fault("the normal (" + (float) normal.x + ", " + (float) normal.y + ", " + (float) normal.z
                    + ") and the distance " + (float) offset + " are not those of a plane");
        }
        return new Plane(normal.x / length, normal.y / length, normal.z / length, offset / length);
    }

    private int addNode(int record, Deque<Child> pending) {
        Fields node = nodeTable.get(record);
        Plane plane = readPlane(node.follow(node.int32(), planeTable));
        int front = readChild(node);
        int back = readChild(node);
        pending.push(new Child(back, nodes.size(), false));
        pending.push(new Child(front, nodes.size(), true));
        nodes.add(new Node(plane, 0, 0));
        return nodes.size() - 1;
    }

    private int addLeaf(int record) {
        leafRecords.add(record);
        return ~(leafRecords.size() - 1);
    }

    /** A 16-bit child is a node if there is such a node, which lets a level have more than 32,767 of them. */
    private int readChild(Fields node) {
        int child = childBytes() == Short.BYTES ? node.index() : node.int32();
        if (childBytes() == Short.BYTES && child >= nodeTable.size()) {
            child -= 1 << Short.SIZE;
        }
        if (child < 0) {
            return ~node.reference(~child, leafTable);
        }
        if (nodesMet.get(node.reference(child, nodeTable))) {
            throw node.fault(
                    "its child, node " + child + ", is in the tree already: the tree has a cycle or a shared branch");
        }
        nodesMet.set(child);
        return child;
    }

    private int childBytes() {
        return format.game().numbersClusters() ? Integer.BYTES : format.indexBytes();
    }
}
