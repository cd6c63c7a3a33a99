package org.pvsbench.scene;

import java.util.Arrays;
import java.util.List;

/** Cells, numbered from 0, and the portals between them, each listed once. */
public final class PortalGraph {
    private final List<Portal> portals;
    private final int[][] portalsOfCell;

    public PortalGraph(int cellCount, List<Portal> portals) {
        this.portals = List.copyOf(portals);
        int[] degrees = new int[cellCount];
        for (Portal portal : portals) {
            if (portal.back() == portal.front()) {
                throw new IllegalArgumentException("a portal joins cell " + portal.back() + " to itself");
            }
            degrees[portal.back()]++;
            degrees[portal.front()]++;
        }
        portalsOfCell = Arrays.stream(degrees).mapToObj(int[]::new).toArray(int[][]::new);
        for (int index = portals.size() - 1; index >= 0; index--) {
            Portal portal = this.portals.get(index);
            portalsOfCell[portal.back()][--degrees[portal.back()]] = index;
            portalsOfCell[portal.front()][--degrees[portal.front()]] = index;
        }
    }

    public int cellCount() {
        return portalsOfCell.length;
    }

    public List<Portal> portals() {
        return portals;
    }

    /** Indices into {@link #portals()}, in rising order. */
    public int[] portalsOf(int cell) {
        return portalsOfCell[cell].clone();
    }
}
