package org.pvsbench.method.guided;

import java.util.List;
import java.util.stream.IntStream;
import org.pvsbench.lines.Opening;
import org.pvsbench.scene.PortalGraph;

/** The openings that lines can aim at. */
final class Targets {
    private final Opening[][] ofCells;
    private final Opening[] ofPortals;
    private final int[] passable;
    private final PortalGraph graph;

    Targets(PortalGraph graph, List<List<Opening>> openings) {
        this.graph = graph;
        ofCells = openings.stream().map(cell -> cell.toArray(Opening[]::new)).toArray(Opening[][]::new);
        ofPortals = new Opening[graph.portals().size()];
        for (List<Opening> cell : openings) {
            for (Opening opening : cell) {
                if (opening.beyond() == graph.portals().get(opening.portal()).front()) {
                    ofPortals[opening.portal()] = opening;
                }
            }
        }
        passable = IntStream.range(0, ofPortals.length)
                .filter(portal -> ofPortals[portal] != null)
                .toArray();
    }

    int count() {
        return passable.length;
    }

    /** One of the {@link #count()} portals that a line can pass. */
    Opening passable(int number) {
        return ofPortals[passable[number]];
    }

    /** A passable portal, facing either way. */
    Opening of(int portal) {
        return ofPortals[portal];
    }

    Opening[] leaving(int cell) {
        return ofCells[cell];
    }

    int cellBehind(Opening opening) {
        return graph.portals().get(opening.portal()).beyond(opening.beyond());
    }
}
