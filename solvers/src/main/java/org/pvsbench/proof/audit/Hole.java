package org.pvsbench.proof.audit;

import java.util.function.Supplier;
import org.pvsbench.scene.Witness;

/**
 * Two cells that see each other, although the PVS denies it.
 *
 * @param lineOnDemand since placing its ends takes an exact check, and a broken PVS has more holes than anyone reads
 * @param bothWays whether the PVS also lacks the viewer in the target's row
 * @param clearance how far the line stays inside the edges of all its portals
 */
public record Hole(
        int viewer,
        int target,
        Supplier<Witness> lineOnDemand,
        boolean bothWays,
        double clearance,
        InTheWay inTheWay,
        Status status) {
    /** What the line meets that stops no sight in the scene, but may hide the hole on screen. */
    public enum InTheWay {
        NOTHING,
        /** A solid leaf inside a cell. */
        DETAIL,
        /** Any face that is drawn, perhaps a clear one. Quake 3 keeps its detail out of the tree, so it shows as this. */
        FACE,
        /** The scene has portals only, or the time ran out. */
        UNKNOWN
    }

    /** Whether the hole counts against the PVS. */
    public enum Status {
        FAULT,
        /** No line between the cells has the least clearance that matters: that is proven. */
        NARROW,
        ACCEPTED,
        /** The time ran out before it was known whether the hole is narrow. */
        UNMEASURED
    }

    /** From the viewer's cell to the target's. */
    public Witness line() {
        return lineOnDemand.get();
    }

    /** The ordered pairs that it stands for. */
    public int pairs() {
        return bothWays ? 2 : 1;
    }
}
