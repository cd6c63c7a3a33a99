package org.pvsbench.level;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import org.pvsbench.level.ReadOptions.Liquids;
import org.pvsbench.level.bsp.Medium;
import org.pvsbench.matrix.VisibilityMatrix;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;
import org.pvsbench.scene.Solids;

/**
 * The air, liquids and sky in each cell, and which of their surfaces stop sight. No file records what its compiler
 * chose, so that is read from its results. Doubt leaves a liquid's surface open.
 */
final class Media {
    private final List<Set<Medium>> ofCell = new ArrayList<>();
    private final Set<Medium> liquids = EnumSet.noneOf(Medium.class);

    Media(Cells cells) {
        for (int cell = 0; cell < cells.count(); cell++) {
            ofCell.add(EnumSet.noneOf(Medium.class));
        }
        for (int leaf = 0; leaf < cells.level().leaves().size(); leaf++) {
            Medium medium = cells.level().leaves().get(leaf).medium();
            if (!medium.stopsPlayers()) {
                ofCell.get(cells.cellOf(leaf)).add(medium);
            }
            if (medium.isLiquid()) {
                liquids.add(medium);
            }
        }
    }

    boolean isSky(int cell) {
        return ofCell.get(cell).equals(EnumSet.of(Medium.SKY));
    }

    private boolean isLiquid(int cell) {
        return !ofCell.get(cell).isEmpty() && liquids.containsAll(ofCell.get(cell));
    }

    /** The kinds of liquid that the level has. */
    Set<Medium> liquids() {
        return EnumSet.copyOf(liquids);
    }

    boolean anyCellMixesLiquid() {
        return ofCell.stream().anyMatch(media -> media.size() > 1 && !Collections.disjoint(media, liquids));
    }

    /** The kinds of liquid that sight can enter, within a cell or through a portal. */
    Set<Medium> openLiquids(PortalGraph graph) {
        Set<Medium> open = EnumSet.noneOf(Medium.class);
        ofCell.stream().filter(media -> media.size() > 1).forEach(open::addAll);
        for (Portal portal : graph.portals()) {
            if (!ofCell.get(portal.back()).isEmpty()
                    && !ofCell.get(portal.front()).isEmpty()) {
                open.addAll(surfacesAt(portal));
            }
        }
        open.retainAll(liquids);
        return open;
    }

    /** For each cell, the name of its liquid if no sight enters or leaves that liquid, and otherwise {@link Solids#AIR}. */
    IntFunction<String> sealedLiquids(PortalGraph graph) {
        Set<Medium> sealed = liquids();
        sealed.removeAll(openLiquids(graph));
        // A cell of solid detail has no medium, so it may lead into any other.
        for (Portal portal : graph.portals()) {
            if (!ofCell.get(portal.back()).equals(ofCell.get(portal.front()))) {
                sealed.removeAll(ofCell.get(portal.back()));
                sealed.removeAll(ofCell.get(portal.front()));
            }
        }
        return cell -> ofCell.get(cell).stream()
                .filter(sealed::contains)
                .map(Medium::name)
                .findFirst()
                .orElse(Solids.AIR);
    }

    /** The portals that remain of {@code contacts}, which joins all cells that touch. */
    PortalGraph withoutOpaqueSurfaces(PortalGraph contacts, Optional<VisibilityMatrix> stored, Liquids choice) {
        Set<Medium> opaque = stored.map(pvs -> opaqueIn(pvs, contacts)).orElseGet(() -> EnumSet.of(Medium.SKY));
        if (choice == Liquids.OPEN) {
            opaque.removeAll(liquids);
        }
        BitSet inOpaquePool = stored.filter(pvs -> choice != Liquids.OPEN)
                .map(pvs -> Pools.sealedIn(
                        pvs,
                        contacts,
                        this::isLiquid,
                        contact -> !surfacesAt(contact).isEmpty()))
                .orElseGet(BitSet::new);
        List<Portal> open = new ArrayList<>();
        for (Portal portal : contacts.portals()) {
            Set<Medium> surfaces = surfacesAt(portal);
            boolean overruled = choice == Liquids.SOLID && !Collections.disjoint(surfaces, liquids);
            boolean seenThrough = stored.isPresent() && joins(stored.get(), portal);
            boolean isOpaque = !Collections.disjoint(surfaces, opaque)
                    || (!surfaces.isEmpty() && (inOpaquePool.get(portal.back()) || inOpaquePool.get(portal.front())));
            if (!overruled && (seenThrough || !isOpaque)) {
                open.add(portal);
            }
        }
        return contacts.withPortals(contacts.cellCount(), open);
    }

    /** By a vote of each medium's surfaces, so that a hole in the PVS cannot close a portal. */
    private Set<Medium> opaqueIn(VisibilityMatrix pvs, PortalGraph contacts) {
        Map<Medium, Integer> votes = new EnumMap<>(Medium.class);
        for (Portal portal : contacts.portals()) {
            surfacesAt(portal).forEach(medium -> votes.merge(medium, joins(pvs, portal) ? -1 : 1, Integer::sum));
        }
        Set<Medium> opaque = EnumSet.allOf(Medium.class);
        opaque.removeIf(medium -> votes.getOrDefault(medium, 0) <= 0);
        return opaque;
    }

    /** The liquids and sky whose surface the portal lies on: none, if its cells have a medium in common. */
    private Set<Medium> surfacesAt(Portal portal) {
        Set<Medium> surfaces = EnumSet.noneOf(Medium.class);
        if (Collections.disjoint(ofCell.get(portal.back()), ofCell.get(portal.front()))) {
            surfaces.addAll(ofCell.get(portal.back()));
            surfaces.addAll(ofCell.get(portal.front()));
            surfaces.remove(Medium.AIR);
        }
        return surfaces;
    }

    private static boolean joins(VisibilityMatrix pvs, Portal portal) {
        return pvs.sees(portal.back(), portal.front()) || pvs.sees(portal.front(), portal.back());
    }
}
