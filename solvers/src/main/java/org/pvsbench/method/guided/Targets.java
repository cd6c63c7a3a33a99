package org.pvsbench.method.guided;

import java.util.List;
import java.util.stream.IntStream;
import org.pvsbench.lines.Exit;
import org.pvsbench.scene.PortalGraph;

/** The exits that lines can aim at. */
final class Targets {
    private final Exit[][] ofCells;
    private final Exit[] ofPortals;
    private final int[] passable;
    private final double unit;

    Targets(PortalGraph graph, List<List<Exit>> exits) {
        unit = graph.sightUnit();
        ofCells = exits.stream().map(cell -> cell.toArray(Exit[]::new)).toArray(Exit[][]::new);
        ofPortals = new Exit[graph.portals().size()];
        for (List<Exit> cell : exits) {
            for (Exit exit : cell) {
                if (exit.into() == graph.portals().get(exit.portal()).front()) {
                    ofPortals[exit.portal()] = exit;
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
    Exit passable(int number) {
        return ofPortals[passable[number]];
    }

    /** A passable portal, facing either way. */
    Exit of(int portal) {
        return ofPortals[portal];
    }

    Exit[] leaving(int cell) {
        return ofCells[cell];
    }

    /** The graph's {@link PortalGraph#sightUnit() sight unit}. */
    double unit() {
        return unit;
    }
}
