package org.pvsbench.level;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Side;
import org.pvsbench.geometry.Winding;
import org.pvsbench.level.bsp.CompiledLevel;
import org.pvsbench.level.bsp.Medium;
import org.pvsbench.level.bsp.WorldLeaf;
import org.pvsbench.level.partition.CellSubtrees;
import org.pvsbench.level.partition.ConvexRegion;
import org.pvsbench.level.partition.Partition;
import org.pvsbench.level.prt.PortalFile;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;

/** Finds a portal file's cells in a level's tree, and notices if the two come from different compiles. */
final class PortalFit {
    /** Units. Portals are judged without a rim this wide: slivers and sharp tips can stick far out of their cells. */
    private static final double RIM = 0.1;

    private final CompiledLevel level;
    private final PortalGraph graph;
    private final List<Optional<Winding>> cores;
    private final Cells cells;
    private final Partition partition;

    /** Says what shows that the portal file is not this level's. */
    static final class Misfit extends Exception {
        private static final long serialVersionUID = 1L;

        Misfit(String evidence) {
            this("belongs to another compile of the level", evidence);
        }

        Misfit(String verdict, String evidence) {
            super(verdict + ": " + evidence);
        }
    }

    PortalFit(CompiledLevel level, PortalFile file) throws Misfit {
        this.level = level;
        graph = within(level.bounds(), file.graph());
        cores = graph.portals().stream()
                .map(portal -> Optional.ofNullable(portal.winding().inset(RIM)))
                .toList();
        BspTree labelled = label(level, file);
        OptionalInt scattered = CellSubtrees.firstScatteredCell(labelled);
        if (scattered.isPresent()) {
            throw new Misfit("its cell " + scattered.getAsInt() + " is no convex part of the tree");
        }
        cells = new Cells(level, CellSubtrees.claim(labelled, this::portalsLieInFront), graph.cellCount());
        partition = cells.partition();
        checkPortals();
        // Two compiles can have one tree and differ only in whether liquids are clear. The stored PVS tells them apart.
        if (!storedPvsTakesCellsForLeaves()) {
            checkOneRowPerCell();
        }
        if (airSharesRowWithLiquid() && new Media(cells).openLiquids(graph).isEmpty()) {
            throw new Misfit("liquids block sight in it, and not in the stored PVS");
        }
    }

    Cells cells() {
        return cells;
    }

    Partition partition() {
        return partition;
    }

    PortalGraph graph() {
        return graph;
    }

    /** Whether vis was given a file that numbers clusters, and wrote the row of each to the leaf with its number. */
    boolean storedPvsTakesCellsForLeaves() {
        return !level.game().numbersClusters()
                && graph.cellCount() < level.bitCount()
                && level.leaves().stream()
                        .filter(WorldLeaf::hasBit)
                        .allMatch(leaf -> (leaf.row() != WorldLeaf.NONE) == (leaf.bit() < graph.cellCount()));
    }

    /** Where the outside was not filled, the compiler's portals reach far past the bounds at which the cells end. */
    private static PortalGraph within(Box bounds, PortalGraph graph) {
        List<Plane> sides = bounds.halfSpaces();
        if (graph.portals().stream().allMatch(portal -> isInFront(portal.winding(), sides))) {
            return graph;
        }
        List<Portal> portals = new ArrayList<>();
        for (Portal portal : graph.portals()) {
            Winding part = portal.winding();
            for (int i = 0; i < sides.size() && part != null; i++) {
                part = part.clip(sides.get(i), Partition.PORTAL_MISFIT);
            }
            if (part != null) {
                portals.add(new Portal(portal.back(), portal.front(), part, portal.plane()));
            }
        }
        return graph.withPortals(graph.cellCount(), portals);
    }

    private static BspTree label(CompiledLevel level, PortalFile file) throws Misfit {
        IntUnaryOperator cellOfLeaf = cellOfLeaf(level, file);
        return level.labelled(
                leaf -> level.leaves().get(leaf).hasBit() ? cellOfLeaf.applyAsInt(leaf) : BspTree.NO_CELL);
    }

    private static IntUnaryOperator cellOfLeaf(CompiledLevel level, PortalFile file) throws Misfit {
        boolean listsLeaves =
                !level.game().numbersClusters() && !file.cellOfLeaf().isEmpty();
        int bits = listsLeaves ? file.cellOfLeaf().size() : file.graph().cellCount();
        if (bits == level.bitCount()) {
            return leaf -> listsLeaves
                    ? file.cellOfLeaf().get(level.leaves().get(leaf).bit())
                    : level.leaves().get(leaf).bit();
        }
        // Some tools write cluster numbers and leave out the lists of leaves.
        Cells clusters = Cells.ofClusters(level);
        if (!listsLeaves && bits == clusters.count()) {
            return clusters::cellOf;
        }
        if (listsLeaves || level.game().numbersClusters() || bits > level.bitCount()) {
            throw new Misfit("it has " + bits + (level.game().numbersClusters() ? " clusters" : " leaves")
                    + ", and the level has " + level.bitCount());
        }
        return PortalClusters.cellOfLeaf(level, file.graph())
                .orElseThrow(() -> new Misfit(
                        "was written for an editor, or belongs to another compile of the level",
                        "it does not say which of the " + level.bitCount() + " leaves its " + bits + " cells hold"));
    }

    /** The compiler's cell may reach past its open leaves, through detail solids; its portals show how far. */
    private boolean portalsLieInFront(int cell, Plane plane) {
        for (int portal : graph.portalsOf(cell)) {
            if (cores.get(portal).isPresent() && !isInFront(cores.get(portal).get(), List.of(plane))) {
                return false;
            }
        }
        return true;
    }

    private void checkPortals() throws Misfit {
        for (int i = 0; i < cores.size(); i++) {
            Portal portal = graph.portals().get(i);
            if (cores.get(i).isPresent() && !fits(portal, cores.get(i).get())) {
                throw new Misfit("its portal " + (i + 1) + " is not where cells " + portal.back() + " and "
                        + portal.front() + " touch");
            }
        }
    }

    /** The portal must lie on both its cells, lead from the one into the other, and be all that they share. */
    private boolean fits(Portal portal, Winding core) {
        ConvexRegion back = partition.region(portal.back());
        ConvexRegion front = partition.region(portal.front());
        if (back.side(portal.plane(), Partition.PORTAL_MISFIT) == Side.FRONT
                || front.side(portal.plane(), Partition.PORTAL_MISFIT) == Side.BACK) {
            return false;
        }
        List<Plane> sides = new ArrayList<>(back.halfSpaces());
        sides.addAll(front.halfSpaces());
        return isInFront(core, sides) && (back.isEmpty() || front.isEmpty() || coversContact(portal, sides));
    }

    /** If it lies on more than the two sides that meet in it, a cell is too thin to tell where the contact ends. */
    private boolean coversContact(Portal portal, List<Plane> sides) {
        List<Plane> around = new ArrayList<>(sides);
        around.removeIf(side -> portal.winding().side(side, Partition.PORTAL_MISFIT) == Side.ON);
        Winding contact = sides.size() - around.size() == 2 ? Winding.covering(portal.plane(), level.bounds()) : null;
        for (int i = 0; i < around.size() && contact != null; i++) {
            contact = contact.clip(around.get(i).shifted(Partition.PORTAL_MISFIT), 0);
        }
        return contact == null || isInFront(contact, portal.winding().edgePlanes());
    }

    /** Some tools store a copy of a cell's row for each of its leaves, so it is the contents that must agree. */
    private void checkOneRowPerCell() throws Misfit {
        Map<Integer, Integer> rowOfCell = new HashMap<>();
        for (int leaf = 0; leaf < level.leaves().size(); leaf++) {
            int row = level.leaves().get(leaf).row();
            int first = row == WorldLeaf.NONE ? row : rowOfCell.computeIfAbsent(cells.cellOf(leaf), cell -> row);
            if (first != row && !level.rows().row(first).equals(level.rows().row(row))) {
                throw new Misfit(
                        "the leaves of its cell " + cells.cellOf(leaf) + " have different rows in the stored PVS");
            }
        }
    }

    private boolean airSharesRowWithLiquid() {
        Set<Integer> airRows = level.leaves().stream()
                .filter(leaf -> leaf.medium() == Medium.AIR && leaf.row() != WorldLeaf.NONE)
                .map(WorldLeaf::row)
                .collect(Collectors.toSet());
        return level.leaves().stream().anyMatch(leaf -> leaf.medium().isLiquid() && airRows.contains(leaf.row()));
    }

    private static boolean isInFront(Winding polygon, List<Plane> planes) {
        for (Plane plane : planes) {
            Side side = polygon.side(plane, Partition.PORTAL_MISFIT);
            if (side == Side.BACK || side == Side.BOTH) {
                return false;
            }
        }
        return true;
    }
}
