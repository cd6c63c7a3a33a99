package org.pvsbench.scene;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A segment that passes each of a chain of portals with its clearance. It proves every pair of the cells along it
 * visible, both ways.
 *
 * @param cells the cells in the order passed, from that of {@code start} to that of {@code end}
 * @param portals indices into {@link PortalGraph#portals()}: the i-th joins the i-th cell to the next
 */
public record Witness(Vector3dc start, Vector3dc end, List<Integer> cells, List<Integer> portals) {
    public Witness {
        start = new Vector3d(start);
        end = new Vector3d(end);
        cells = PackedInts.copyOf(cells);
        portals = PackedInts.copyOf(portals);
    }

    public static Witness of(Vector3dc start, Vector3dc end, int[] cells, int[] portals) {
        return new Witness(start, end, new PackedInts(cells), new PackedInts(portals));
    }

    /** A copy of {@link #cells()}, for loops over every pair of them. */
    public int[] cellArray() {
        return PackedInts.copyOf(cells).toInts();
    }
}
