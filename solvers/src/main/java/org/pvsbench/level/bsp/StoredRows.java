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
    private final Game game;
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
        if (game == Game.QUAKE3) {
            lump.get(offset, plain);
        } else {
            decode(offset, plain);
        }
        return BitSet.valueOf(plain).get(0, bitCount);
    }

    /** Whether the lump holds all of the row that starts at a {@link WorldLeaf#row()}. */
    boolean isWhole(int offset) {
        return offset == WorldLeaf.NONE || game == Game.QUAKE3 || decode(offset, new byte[(bitCount + 7) / 8]);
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
        if (game == Game.QUAKE3) {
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
        if (lump.limit() < (game == Game.QUAKE3 ? QUAKE3_HEADER_BYTES : Integer.BYTES)) {
            throw fault(0, "the lump has only " + lump.limit() + " bytes");
        }
        long clusters = lump.getInt(0);
        long needed = Integer.BYTES + clusters * QUAKE2_ENTRY_BYTES;
        if (game == Game.QUAKE3) {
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

    /**
     * A byte stands for itself, but a zero is followed by the number of zeros. As in the games, a run that is too long
     * is cut off: ZHLT pads its rows. Returns false if the lump ends before the row does, whose rest is then zero.
     */
    private boolean decode(int offset, byte[] plain) {
        int next = offset;
        int filled = 0;
        while (filled < plain.length && next < lump.limit()) {
            plain[filled] = lump.get(next++);
            if (plain[filled] != 0) {
                filled++;
            } else if (next < lump.limit()) {
                filled += Byte.toUnsignedInt(lump.get(next++));
            }
        }
        return filled >= plain.length;
    }

    private BadInputException fault(int offset, String cause) {
        return file.fault(
                "the visibility lump (byte " + (file.extent(Lump.VISIBILITY).offset() + offset) + "): " + cause);
    }
}
