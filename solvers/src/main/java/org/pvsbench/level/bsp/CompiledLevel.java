package org.pvsbench.level.bsp;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.pvsbench.geometry.Box;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.Face;

/**
 * The world of a BSP file, without its doors and other models. Node 0 is the root; nodes and leaves are numbered as
 * they are met from there, front first, and none has two parents.
 *
 * @param bounds where the level ends
 */
public record CompiledLevel(
        BspFile file, List<BspTree.Node> nodes, List<WorldLeaf> leaves, List<Face> faces, Box bounds, StoredRows rows) {
    public CompiledLevel {
        nodes = List.copyOf(nodes);
        leaves = List.copyOf(leaves);
        faces = List.copyOf(faces);
    }

    public static CompiledLevel read(BspFile file) {
        WorldModel world = WorldModel.read(file);
        WorldFaces faces = WorldFaces.read(file, world.faces());
        StoredRows rows = new StoredRows(file, world.visibleLeaves());
        TreeReader tree = new TreeReader(file, world.root());
        List<WorldLeaf> leaves = new LeafReader(file, rows, faces).read(tree.leafRecords());
        Box bounds = world.bounds(tree.rootBox(), faces.all());
        if (bounds.isEmpty()) {
            throw new RecordLump(file, Lump.NODES)
                    .get(world.root())
                    .fault("its box, at which the level ends, is empty");
        }
        return new CompiledLevel(file, tree.nodes(), leaves, faces.all(), bounds, rows);
    }

    public Game game() {
        return file.format().game();
    }

    /** The number of bits in a row of the file's PVS, whether it has one or not. */
    public int bitCount() {
        return Math.max(
                rows.statedBitCount(),
                leaves.stream().mapToInt(WorldLeaf::bit).max().orElse(WorldLeaf.NONE) + 1);
    }

    /** Whether any leaf has a row. If none has, the game draws everything from everywhere. */
    public boolean hasPvs() {
        return leaves.stream().anyMatch(leaf -> leaf.row() != WorldLeaf.NONE);
    }

    public boolean lastRowIsWhole() {
        return rows.isWhole(leaves.stream().mapToInt(WorldLeaf::row).max().orElse(WorldLeaf.NONE));
    }

    /** The tree, with the cell that {@code cellOfLeaf} gives for each index into {@link #leaves()}. */
    public BspTree labelled(IntUnaryOperator cellOfLeaf) {
        List<BspTree.Leaf> labelled = new ArrayList<>(leaves.size());
        for (WorldLeaf leaf : leaves) {
            labelled.add(new BspTree.Leaf(
                    cellOfLeaf.applyAsInt(labelled.size()), leaf.medium().stopsPlayers()));
        }
        return new BspTree(nodes.isEmpty() ? ~0 : 0, nodes, labelled);
    }
}
