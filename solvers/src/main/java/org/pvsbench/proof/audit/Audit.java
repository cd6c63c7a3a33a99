package org.pvsbench.proof.audit;

import java.util.List;
import org.pvsbench.proof.certify.Replay;
import org.pvsbench.scene.Portal;

/**
 * What is wrong with a PVS. Counts are of ordered pairs.
 *
 * @param holes faults first, and the widest first among those
 * @param lostPortals what the tree has and the portal file lacks; lines number them after the scene's own portals
 * @param slivers more of those, which are left closed since they are within the tolerance of compilers
 * @param wastedPairs in the PVS, and proven hidden
 * @param doubtfulPairs not in the PVS, and undecided: there may be more holes among them
 * @param replay what came of the witnesses that were given
 */
public record Audit(
        List<Hole> holes, List<Portal> lostPortals, int slivers, long wastedPairs, long doubtfulPairs, Replay replay) {
    /** Whether the budget has left nothing that could still turn out to be a fault. */
    public boolean isComplete() {
        return doubtfulPairs == 0 && pairs(Hole.Status.UNMEASURED) == 0;
    }

    /** The pairs in holes of that status. */
    public long pairs(Hole.Status status) {
        return holes.stream()
                .filter(hole -> hole.status() == status)
                .mapToLong(Hole::pairs)
                .sum();
    }
}
