package org.pvsbench.proof.audit;

import org.joml.Vector3dc;
import org.pvsbench.scene.Witness;

/**
 * A line that shows why one cell sees another.
 *
 * @param line from the viewer's cell to the target's
 * @param clearance how far it stays inside the edges of all its portals
 * @param tightest where it comes that near to an edge, which is where the least change would cut it
 */
public record LineOfSight(Witness line, double clearance, Vector3dc tightest, Hole.InTheWay inTheWay) {
    public int viewer() {
        return line.cells().get(0);
    }

    public int target() {
        return line.cells().get(line.cells().size() - 1);
    }
}
