package org.pvsbench.level.prt;

import java.util.List;
import org.pvsbench.scene.PortalGraph;

/**
 * What a {@code .prt} file says. Portals keep the file's order.
 *
 * @param cellOfLeaf the cell of each leaf that has a PVS bit, in order; empty if the dialect does not tell
 */
public record PortalFile(Dialect dialect, PortalGraph graph, List<Integer> cellOfLeaf) {
    public enum Dialect {
        PRT1("PRT1"),
        PRT1_QUAKE3("PRT1 (Quake 3)"),
        PRT2("PRT2"),
        PRT1_AM("PRT1-AM"),
        HALF_LIFE("Half-Life PRT");

        private final String title;

        Dialect(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    public PortalFile {
        cellOfLeaf = List.copyOf(cellOfLeaf);
    }
}
