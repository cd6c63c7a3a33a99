package org.pvsbench.level.export;

import static org.pvsbench.scene.BspTree.NO_CELL;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Plane;
import org.pvsbench.level.bsp.BspFormat;
import org.pvsbench.level.bsp.Lump;
import org.pvsbench.level.bsp.Stamp;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Scene;

/**
 * The least that a vis compiler takes for a level: a tree with a leaf for each cell, and no faces. Bit k of its PVS is
 * cell k. A scene of portals alone has no tree, so its leaves get shapes that mean nothing.
 */
final class MinimalBsp {

    private static final int EMPTY_CONTENTS = -1;
    private static final int SOLID_CONTENTS = -2;
    private static final int SKY_CONTENTS = -6;
    private static final int NO_ROW = -1;

    /** The type that makes no promise about a plane's normal. */
    private static final int ANY_PLANE = 3;

    private final int cellCount;
    private final List<Cell> cells;
    private final Box bounds;
    private final BspTree tree;
    private final Map<Lump, Bytes> lumps = new EnumMap<>(Lump.class);

    private MinimalBsp(Scene scene) {
        cellCount = scene.cellCount();
        cells = scene.geometry().map(Geometry::cells).orElse(List.of());
        bounds = scene.geometry()
                .map(Geometry::bounds)
                .orElseGet(() -> scene.graph().portals().stream()
                        .map(portal -> portal.winding().bounds())
                        .reduce(new Box(0, 0, 0, 0, 0, 0), Box::union)
                        .grown(1));
        tree = CellTree.of(
                scene.geometry().map(Geometry::tree).orElseGet(() -> CellTree.ofSlabs(bounds, cellCount)),
                cellCount,
                bounds);
        String stamps = Stamp.EXPORTED.line() + (scene.geometry().isEmpty() ? Stamp.SHAPELESS.line() : "");
        lump(Lump.ENTITIES).ascii("{\n\"classname\" \"worldspawn\"\n" + stamps + "}\n\0");
    }

    /** BSP2, which has no limit on leaves. */
    static byte[] quake(Scene scene) {
        MinimalBsp bsp = new MinimalBsp(scene);
        bsp.addQuakeNodes();
        bsp.addQuakeLeaves();
        // The origin, the roots of four hulls, the leaf count and the faces.
        bsp.lump(Lump.MODELS).floats(numbers(bsp.bounds)).floats(0, 0, 0).ints(0, 0, 0, 0, bsp.cellCount, 0, 0);
        bsp.lump(Lump.TEXTURES).ints(0);
        return bsp.assemble(BspFormat.BSP2);
    }

    static byte[] quake3(Scene scene) {
        MinimalBsp bsp = new MinimalBsp(scene);
        bsp.addQuake3Nodes();
        bsp.addQuake3Leaves();
        bsp.lump(Lump.MODELS).floats(numbers(bsp.bounds)).ints(0, 0, 0, 0);
        return bsp.assemble(BspFormat.IBSP46);
    }

    private void addQuakeNodes() {
        for (int index = 0; index < tree.nodes().size(); index++) {
            BspTree.Node node = tree.nodes().get(index);
            lump(Lump.PLANES).floats(numbers(node.plane())).ints(ANY_PLANE);
            lump(Lump.NODES)
                    .ints(index, quakeChild(node.front()), quakeChild(node.back()))
                    .floats(numbers(bounds))
                    .ints(0, 0);
        }
    }

    /** Leaf 0 is all that is solid, and cell k is leaf k + 1. */
    private int quakeChild(int subtree) {
        return subtree >= 0 ? subtree : ~(tree.leaves().get(~subtree).cell() + 1);
    }

    private void addQuakeLeaves() {
        for (int cell = NO_CELL; cell < cellCount; cell++) {
            int contents = cell == NO_CELL ? SOLID_CONTENTS : isSky(cell) ? SKY_CONTENTS : EMPTY_CONTENTS;
            // The box is followed by the faces and the levels of ambient sound.
            lump(Lump.LEAVES)
                    .ints(contents, NO_ROW)
                    .floats(numbers(boxOf(cell)))
                    .ints(0, 0, 0);
        }
    }

    private void addQuake3Nodes() {
        for (int index = 0; index < tree.nodes().size(); index++) {
            BspTree.Node node = tree.nodes().get(index);
            lump(Lump.PLANES).floats(numbers(node.plane()));
            lump(Lump.NODES).ints(index, node.front(), node.back()).ints(wholeNumbers(bounds));
        }
    }

    private void addQuake3Leaves() {
        for (BspTree.Leaf leaf : tree.leaves()) {
            // The cluster, the area, the box, the faces and the brushes.
            lump(Lump.LEAVES)
                    .ints(leaf.cell(), 0)
                    .ints(wholeNumbers(boxOf(leaf.cell())))
                    .ints(0, 0, 0, 0);
        }
    }

    private byte[] assemble(BspFormat format) {
        Bytes header = new Bytes().bytes(format.magic());
        Bytes body = new Bytes();
        for (Lump lump : format.game().lumps()) {
            byte[] content = lump(lump).toArray();
            header.ints(format.headerBytes() + body.size(), content.length);
            body.bytes(content).zeros(-content.length & 3);
        }
        return header.bytes(body.toArray()).toArray();
    }

    private Bytes lump(Lump lump) {
        return lumps.computeIfAbsent(lump, unused -> new Bytes());
    }

    private boolean isSky(int cell) {
        return !cells.isEmpty() && cells.get(cell).sky();
    }

    private Box boxOf(int cell) {
        return cell == NO_CELL || cells.isEmpty() || cells.get(cell).bounds().isEmpty()
                ? bounds
                : cells.get(cell).bounds();
    }

    private static double[] numbers(Plane plane) {
        return new double[] {plane.nx(), plane.ny(), plane.nz(), plane.offset()};
    }

    private static double[] numbers(Box box) {
        return new double[] {box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ()};
    }

    private static int[] wholeNumbers(Box box) {
        double[] numbers = numbers(box);
        int[] outwards = new int[numbers.length];
        for (int i = 0; i < numbers.length; i++) {
            outwards[i] = (int) (i < 3 ? Math.floor(numbers[i]) : Math.ceil(numbers[i]));
        }
        return outwards;
    }
}
