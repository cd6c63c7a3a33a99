package org.pvsbench.level;

import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;

/** A level's connected bodies of liquid. One may be opaque while another of the same kind is translucent. */
final class Pools {
    private Pools() {}

    /**
     * The cells of the pools from which the PVS sees nothing outside. A hole takes a pair or two from a PVS, but a pool
     * that is cut off whole was made so by the compiler.
     *
     * @param contacts joins all cells that touch
     */
    static BitSet sealedIn(
            VisibilityMatrix pvs, PortalGraph contacts, IntPredicate isLiquid, Predicate<Portal> isSurface) {
        int[] leader = IntStream.range(0, contacts.cellCount()).toArray();
        for (Portal contact : contacts.portals()) {
            if (isLiquid.test(contact.back()) && isLiquid.test(contact.front()) && !isSurface.test(contact)) {
                leader[poolOf(contact.back(), leader)] = poolOf(contact.front(), leader);
            }
        }
        BitSet open = new BitSet();
        IntStream.range(0, leader.length).filter(isLiquid).forEach(cell -> {
            int pool = poolOf(cell, leader);
            if (!open.get(pool) && pvs.targetsOf(cell).stream().anyMatch(seen -> poolOf(seen, leader) != pool)) {
                open.set(pool);
            }
        });
        BitSet sealed = new BitSet();
        IntStream.range(0, leader.length)
                .filter(cell -> isLiquid.test(cell) && !open.get(poolOf(cell, leader)))
                .forEach(sealed::set);
        return sealed;
    }

    private static int poolOf(int cell, int[] leader) {
        int at = cell;
        while (leader[at] != at) {
            leader[at] = leader[leader[at]];
            at = leader[at];
        }
        return at;
    }
}
