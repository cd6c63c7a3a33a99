package org.pvsbench.testing;

import java.util.List;
import org.pvsbench.testing.TinyBsp.Fork;
import org.pvsbench.testing.TinyBsp.Room;
import org.pvsbench.testing.TinyBsp.Tree;

/**
 * A level of four bays along x, each 128 units every way. Its five clusters, from the far end, are sky; air over water;
 * two leaves over a detail step 32 high; and plain air. Quake 2 has air for the sky, and Quake 3 for the water too.
 */
public final class Gallery {
    public static final int SKY = 0;
    public static final int OVER_POOL = 1;
    public static final int POOL = 2;
    public static final int STEP = 3;
    public static final int ENTRANCE = 4;

    public static final List<String> CLEAR_WATER = List.of("10000", "01111", "01111", "01111", "01111");
    public static final List<String> OPAQUE_WATER = List.of("10000", "01011", "00100", "01011", "01011");

    /** What a compiler would write with clear water and opaque sky: its portals reach down through the step. */
    public static final String PORTALS = """
            4 4 3 (128 0 0) (128 128 0) (128 128 128) (128 0 128)
            4 3 2 (256 0 0) (256 128 0) (256 128 64) (256 0 64)
            4 3 1 (256 0 64) (256 128 64) (256 128 128) (256 0 128)
            4 2 1 (256 0 64) (384 0 64) (384 128 64) (256 128 64)
            """;

    public static final String PRT1 = "PRT1\n5\n4\n" + PORTALS;
    public static final String PRT2 = "PRT2\n6\n5\n4\n" + PORTALS + "0 -1\n1 -1\n2 -1\n3 4 -1\n5 -1\n";

    private Gallery() {}

    /** With rows by cluster, or none. */
    public static TinyBsp bsp(String format, List<String> rows) {
        Tree pool = new Fork(2, 64, Room.air(OVER_POOL), new Room(POOL, TinyBsp.WATER));
        Tree step = new Fork(2, 32, new Fork(1, 64, Room.air(STEP), Room.air(STEP)), Room.SOLID);
        Tree bays = new Fork(
                0, 256, new Fork(0, 384, new Room(SKY, TinyBsp.SKY), pool), new Fork(0, 128, step, Room.air(ENTRANCE)));
        return new TinyBsp(format, bays, 512, rows);
    }
}
