package org.pvsbench.level.bsp;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.pvsbench.geometry.Box;
import org.pvsbench.io.SizeLimits;
import org.pvsbench.level.bsp.RecordLump.Fields;
import org.pvsbench.level.bsp.RecordLump.RecordRange;

/** Reads the leaves of the world, and checks that they account for every bit of the PVS. */
final class LeafReader {
    private static final int QUAKE2_SOLID = 0x1;
    private static final int QUAKE2_WINDOW = 0x2;
    private static final int QUAKE2_LAVA = 0x8;
    private static final int QUAKE2_SLIME = 0x10;
    private static final int QUAKE2_WATER = 0x20;

    /** Compilers give each leaf its own run of the list; leaves that all claim the whole list would fill the heap. */
    private static final int MOST_USES_OF_FACE_LIST = 16;

    private final BspFile file;
    private final StoredRows rows;
    private final WorldFaces faces;
    private final RecordLump leafTable;
    private final RecordLump leafFaces;
    private final RecordLump faceTable;
    private final BitSet recordsMet = new BitSet();
    private long facesListed;

    LeafReader(BspFile file, StoredRows rows, WorldFaces faces) {
        this.file = file;
        this.rows = rows;
        this.faces = faces;
        leafTable = new RecordLump(file, Lump.LEAVES);
        leafFaces = new RecordLump(file, Lump.LEAF_FACES);
        faceTable = new RecordLump(file, Lump.FACES);
    }

    List<WorldLeaf> read(List<Integer> records) {
        List<WorldLeaf> leaves = new ArrayList<>(records.size());
        BitSet bits = new BitSet();
        for (int record : records) {
            WorldLeaf leaf = file.format().game().numbersClusters() ? readClustered(record) : readQuake(record);
            if (leaf.hasBit()) {
                if (recordsMet.get(record)) {
                    throw leafTable.get(record).fault("the leaf is open, and has two parents");
                }
                recordsMet.set(record);
                bits.set(leaf.bit());
            }
            leaves.add(leaf);
        }
        checkNoneLost(bits);
        return leaves;
    }

    /** A cluster may have no leaves, if all were solid. Leaves of other models give their cluster as 0 or none. */
    private void checkNoneLost(BitSet bits) {
        boolean clustered = file.format().game().numbersClusters();
        for (int record = 1; record < leafTable.size(); record++) {
            Fields leaf = leafTable.get(record);
            int bit = clustered
                    ? leaf.skip(file.format().game() == Game.QUAKE2 ? Integer.BYTES : 0)
                            .indexOrNone()
                    : record - 1;
            if (bit >= (clustered ? 1 : 0) && bit < Math.max(bits.length(), rows.statedBitCount()) && !bits.get(bit)) {
                throw leaf.fault("the leaf is part of the world, but the tree does not reach it");
            }
        }
        if (bits.isEmpty()) {
            throw file.fault("the world has no open leaf");
        }
    }

    private WorldLeaf readQuake(int record) {
        if (record == 0) {
            return WorldLeaf.solid(record);
        }
        Fields leaf = leafTable.get(record);
        if (record > rows.statedBitCount()) {
            throw leaf.fault(
                    "the leaf is in the world's tree, but the world has only " + rows.statedBitCount() + " leaves");
        }
        Medium medium = quakeMedium(leaf);
        int row = rows.checkOffset(leaf.int32(), leaf);
        return finish(leaf, record, medium, record - 1, row);
    }

    private WorldLeaf readClustered(int record) {
        Fields leaf = leafTable.get(record);
        Medium medium = file.format().game() == Game.QUAKE2 ? quake2Medium(leaf.int32()) : Medium.AIR;
        int cluster = leaf.indexOrNone();
        if (cluster == WorldLeaf.NONE) {
            return WorldLeaf.solid(record);
        }
        int clusters = rows.isEmpty() ? leafTable.size() : rows.statedBitCount();
        if (cluster < 0 || cluster >= clusters) {
            throw leaf.fault("its cluster is " + cluster + ", and there are no more than " + clusters);
        }
        leaf.skip(file.format().indexBytes()); // the area
        return finish(leaf, record, medium, cluster, rows.offsetOfCluster(cluster));
    }

    /** Every format goes on with the box and the range of faces. */
    private WorldLeaf finish(Fields leaf, int record, Medium medium, int bit, int row) {
        SizeLimits.checkCellCount(file.name(), bit + 1L);
        Box box = leaf.box();
        RecordRange listed = leaf.range(leaf.index(), leaf.index(), leafFaces);
        facesListed += listed.count();
        if (facesListed > (long) MOST_USES_OF_FACE_LIST * leafFaces.size()) {
            throw leaf.fault("the leaves so far list " + facesListed + " faces, out of a list of " + leafFaces.size());
        }
        List<Integer> drawn = new ArrayList<>(listed.count());
        for (int i = listed.first(); i < listed.end(); i++) {
            Fields entry = leafFaces.get(i);
            faces.indexOf(entry.reference(entry.index(), faceTable)).ifPresent(drawn::add);
        }
        return new WorldLeaf(record, medium, bit, row, box, drawn);
    }

    /** Real solids are all leaf 0, so another leaf that says solid is a fence. From -9 to -14 are currents. */
    private static Medium quakeMedium(Fields leaf) {
        int contents = leaf.int32();
        return switch (contents) {
            case -1, -7, -8, -15, -16 -> Medium.AIR;
            case -2 -> Medium.FENCE;
            case -3, -9, -10, -11, -12, -13, -14 -> Medium.WATER;
            case -4 -> Medium.SLIME;
            case -5 -> Medium.LAVA;
            case -6 -> Medium.SKY;
            default -> throw leaf.fault("its contents are " + contents + ", which stands for nothing");
        };
    }

    /** The lowest bit is the strongest. */
    private static Medium quake2Medium(int contents) {
        return switch (Integer.lowestOneBit(contents)) {
            case QUAKE2_SOLID -> Medium.SOLID;
            case QUAKE2_WINDOW -> Medium.FENCE;
            case QUAKE2_LAVA -> Medium.LAVA;
            case QUAKE2_SLIME -> Medium.SLIME;
            case QUAKE2_WATER -> Medium.WATER;
            default -> Medium.AIR;
        };
    }
}
