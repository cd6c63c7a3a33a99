package org.pvsbench.level.bsp;

import java.util.List;
import org.pvsbench.geometry.Box;

/**
 * A leaf of the world's tree.
 *
 * @param record its number in the file; in Quake and Half-Life all solid leaves are number 0
 * @param bit its place in a row of the file's PVS, or {@link #NONE}
 * @param row where its row starts in the visibility lump, or {@link #NONE}; leaves of one cluster share a row
 * @param box as stored, and so rounded
 * @param faces indices into {@link CompiledLevel#faces()}
 */
public record WorldLeaf(int record, Medium medium, int bit, int row, Box box, List<Integer> faces) {
    public static final int NONE = -1;

    public WorldLeaf {
        faces = List.copyOf(faces);
    }

    static WorldLeaf solid(int record) {
        return new WorldLeaf(record, Medium.SOLID, NONE, NONE, Box.EMPTY, List.of());
    }

    public boolean hasBit() {
        return bit != NONE;
    }
}
