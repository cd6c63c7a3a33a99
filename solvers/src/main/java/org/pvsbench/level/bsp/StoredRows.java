package org.pvsbench.level.bsp;

import java.nio.ByteBuffer;
import java.util.BitSet;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.SizeLimits;
import org.pvsbench.level.bsp.RecordLump.Fields;

/** The visibility lump: run-length rows in Quake, Half-Life and Quake 2, plain ones in Quake 3. */
public final class StoredRows {
    private static final int QUAKE2_ENTRY_BYTES = 8;
    private static final int QUAKE3_HEADER_BYTES = 8;

    private final BspFile file;
    private final Engine game;
    private final ByteBuffer lump;
    private final int bitCount;

    StoredRows(BspFile file, int visibleLeaves) {
        this.file = file;
        game = file.format().game();
        lump = file.lump(Lump.VISIBILITY);
        bitCount = game.numbersClusters() && lump.hasRemaining() ? readClusterCount() : visibleLeaves;
    }

    public boolean isEmpty() {
        return !lump.hasRemaining() || bitCount == 0;
    }

    /** The row that starts at a {@link WorldLeaf#row()}. A leaf with none sees everything. */
    public BitSet row(int offset) {
        if (offset == WorldLeaf.NONE) {
            BitSet all = new BitSet();
            all.set(0, bitCount);
            return all;
        }
        byte[] plain = new byte[(bitCount + 7) / 8];
        if (game == Engine.QUAKE3) {
            lump.get(offset, plain);
        } else {
            decode(offset, plain);
        }
        return BitSet.valueOf(plain).get(0, bitCount);
    }

    /** Zero if the file counts clusters and has no PVS. */
    int statedBitCount() {
        return bitCount;
    }

    /** Checks the offset that a Quake or Half-Life leaf gives. */
    int checkOffset(int offset, Fields leaf) {
        if (isEmpty() || offset == WorldLeaf.NONE) {
            return WorldLeaf.NONE;
        }
        if (offset < 0 || offset >= lump.limit()) {
            throw leaf.fault("its row is said to start at byte " + offset + " of a visibility lump of " + lump.limit());
        }
        return offset;
    }

    int offsetOfCluster(int cluster) {
        if (isEmpty()) {
            return WorldLeaf.NONE;
        }
        if (game == Engine.QUAKE3) {
            return QUAKE3_HEADER_BYTES + cluster * lump.getInt(Integer.BYTES);
        }
        int entry = Integer.BYTES + cluster * QUAKE2_ENTRY_BYTES;
        int offset = lump.getInt(entry);
        if (offset != WorldLeaf.NONE
                && (offset < Integer.BYTES + bitCount * QUAKE2_ENTRY_BYTES || offset >= lump.limit())) {
            throw fault(
                    entry,
                    "the row of cluster " + cluster + " is said to start at byte " + offset
                            + " of the lump, where no row can");
        }
        return offset;
    }

    private int readClusterCount() {
        if (lump.limit() < (game == Engine.QUAKE3 ? QUAKE3_HEADER_BYTES : Integer.BYTES)) {
            throw fault(0, "the lump has only " + lump.limit() + " bytes");
        }
        long clusters = lump.getInt(0);
        long needed = Integer.BYTES + clusters * QUAKE2_ENTRY_BYTES;
        if (game == Engine.QUAKE3) {
            long stride = lump.getInt(Integer.BYTES);
            if (stride * Byte.SIZE < clusters) {
                throw fault(0, "rows of " + stride + " bytes cannot hold " + clusters + " clusters");
            }
            needed = QUAKE3_HEADER_BYTES + clusters * stride;
        }
        if (clusters < 0 || needed > lump.limit()) {
            throw fault(0, clusters + " clusters do not fit in its " + lump.limit() + " bytes");
        }
        SizeLimits.checkCellCount(file.name(), clusters);
        return (int) clusters;
    }

    /** A byte stands for itself, but a zero is followed by the number of zeros. */
    private void decode(int offset, byte[] plain) {
        int next = offset;
        int filled = 0;
        while (filled < plain.length) {
            plain[filled] = codedByte(next++, offset);
            int run = plain[filled] == 0 ? Byte.toUnsignedInt(codedByte(next++, offset)) : 1;
            if (run == 0 || run > plain.length - filled) {
                throw fault(
                        offset,
                        "the row overruns or is damaged: it has a run of " + run + " zeros with "
                                + (plain.length - filled) + " of its bytes left");
            }
            filled += run;
        }
    }

    private byte codedByte(int position, int rowOffset) {
        if (position >= lump.limit()) {
            throw fault(rowOffset, "the row overruns the end of the lump");
        }
        return lump.get(position);
    }

    private BadInputException fault(int offset, String cause) {
        return file.fault(
                "the visibility lump (byte " + (file.extent(Lump.VISIBILITY).offset() + offset) + "): " + cause);
    }
}
