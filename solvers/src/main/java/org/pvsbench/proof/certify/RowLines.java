package org.pvsbench.proof.certify;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.pvsbench.geometry.Winding;
import org.pvsbench.lines.Exit;
import org.pvsbench.lines.FlatPortals;
import org.pvsbench.lines.PortalWalk;
import org.pvsbench.proof.checker.WitnessChecker;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Witness;

/**
 * Casts lines from one cell at the rim of what it is known to see: from a point on one of its exits to a point on an exit
 * into an unproven cell. Such a line costs a tenth of a search, and most visible pairs need no more. Each thread needs
 * its own.
 */
final class RowLines {
    private static final int TRIES = 3;

    /** The sight units by which a walk starts short of its first exit, so that it starts inside the cell. */
    private static final double STEP_BACK = 1e-4;

    private final Exit[][] exitsOfCell;
    private final Bracket bracket;
    private final PortalGraph graph;
    private final PortalWalk walk;
    private final CellQueue seen;
    private final Vector3d start = new Vector3d();
    private final Vector3d way = new Vector3d();

    RowLines(PortalGraph graph, Exit[][] exitsOfCell, FlatPortals portals, Bracket bracket) {
        this.graph = graph;
        this.exitsOfCell = exitsOfCell;
        this.bracket = bracket;
        walk = new PortalWalk(portals);
        seen = new CellQueue(exitsOfCell.length);
    }

    /** The lines that reach a cell not yet known to be seen, each from wall to wall. */
    List<Witness> cast(int viewer, SplittableRandom random) {
        List<Witness> finds = new ArrayList<>();
        seen.startWith(viewer);
        while (seen.hasNext()) {
            for (Exit rim : exitsOfCell[seen.next()]) {
                int target = rim.into();
                if (bracket.sees(viewer, target)) {
                    seen.add(target);
                } else if (bracket.mightSee(viewer, target)) {
                    for (int attempt = 0; attempt < TRIES && !seen.contains(target); attempt++) {
                        if (aim(viewer, rim, random) && reachesNewCell(viewer)) {
                            keep(viewer, finds);
                        }
                    }
                }
            }
        }
        return finds;
    }

    /** Returns false if no exit of the viewer faces the point that was picked on the rim. */
    private boolean aim(int viewer, Exit rim, SplittableRandom random) {
        pickPoint(rim, random, way);
        if (rim.from() == viewer) {
            start.set(way);
            way.set(rim.plane().normal());
            return true;
        }
        Exit[] exits = exitsOfCell[viewer];
        for (int i = random.nextInt(exits.length), end = i + exits.length; i < end; i++) {
            Exit first = exits[i < exits.length ? i : i - exits.length];
            if (first.plane().distance(way) > 0 && bracket.mightSee(rim.into(), first.into())) {
                pickPoint(first, random, start);
                if (rim.plane().distance(start) < 0) {
                    way.sub(start).normalize();
                    return true;
                }
            }
        }
        return false;
    }

    /** Lines that are hard to find pass close to edges and corners, so points are denser there. */
    private static void pickPoint(Exit exit, SplittableRandom random, Vector3d point) {
        Winding window = exit.window();
        int corner = random.nextInt(window.size());
        int next = corner + 1 == window.size() ? 0 : corner + 1;
        double along = random.nextDouble();
        double inward = random.nextDouble();
        point.set(window.x(next), window.y(next), window.z(next))
                .mul(along)
                .add((1 - along) * window.x(corner), (1 - along) * window.y(corner), (1 - along) * window.z(corner))
                .lerp(exit.middle(), 1e-4 + inward * inward * inward);
    }

    private boolean reachesNewCell(int viewer) {
        start.fma(-STEP_BACK * graph.sightUnit(), way);
        for (int step = walk.ray(viewer, start.x, start.y, start.z, way.x, way.y, way.z); step > 0; step--) {
            if (!seen.contains(walk.cell(step)) && !bracket.sees(viewer, walk.cell(step))) {
                return true;
            }
        }
        return false;
    }

    private void keep(int viewer, List<Witness> finds) {
        walk.line(viewer, start.x, start.y, start.z, way.x, way.y, way.z);
        Witness witness = walk.witness();
        if (WitnessChecker.holds(graph, witness)) {
            finds.add(witness);
            for (int step = 0; step <= walk.count(); step++) {
                seen.add(walk.cell(step));
            }
        }
    }
}
