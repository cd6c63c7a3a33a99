package org.pvsbench.compile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3dc;
import org.pvsbench.compile.Divider.Rank;
import org.pvsbench.compile.TreeBuilder.Tree;
import org.pvsbench.csg.BrushStack;
import org.pvsbench.csg.Material;
import org.pvsbench.csg.Regions;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.geometry.Winding;
import org.pvsbench.level.partition.Partition;
import org.pvsbench.scene.BspTree;
import org.pvsbench.scene.Face;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;

/**
 * The part of a level that its occupants can reach, with the sky that borders on it. It is found on a first tree of all
 * surfaces; the real tree then needs only those that touch it, and all other space becomes solid.
 */
final class ReachableSpace {
    private static final int UNREACHED = -1;
    private static final int START = -2;

    /** No sight passes a narrower portal. */
    private static final double NO_SIGHT = 2 * Tolerances.CLEARANCE;

    /** Units. A narrower way to the outside is no leak, since most of the games' compilers drop so small a portal. */
    private static final double WIDEST_CRACK = 0.2;

    private final Tree tree;
    private final Partition partition;
    private final PortalGraph graph;
    private final BitSet films = new BitSet();
    private final BitSet kept = new BitSet();
    private final List<Portal> cracks;
    private final boolean occupied;

    private record Inflow(int cell, int portal) {}

    /** Throws {@link LeakException}. With no occupant in open space, all that is sealed off counts as inside. */
    ReachableSpace(BrushStack structure, List<Surface> surfaces, List<Occupant> occupants, SplitterChoice choice) {
        List<Divider> dividers =
                surfaces.stream().map(surface -> Divider.of(Rank.WALL, surface)).toList();
        tree = new TreeBuilder(choice, structure, region -> true, region -> false).build(dividers, structure.bounds());
        partition = tree.partition();
        graph = partition.exactPortals((back, front) -> true);

        IntStream.range(0, graph.cellCount())
                .filter(cell -> Regions.isThinnerThan(partition.region(cell), WIDEST_CRACK))
                .forEach(films::set);
        List<Integer> corner = List.of(cellAt(tree.bounds().min().add(1, 1, 1)));
        int[] wayOut = flood(corner, WIDEST_CRACK, cell -> !isSky(cell));
        List<Integer> starts = occupiedCells(structure, occupants, wayOut);
        occupied = !starts.isEmpty();
        // The outside takes the cracks, up to the rooms. A slit between two rooms stays open.
        BitSet rooms = reached(flood(starts, WIDEST_CRACK, cell -> !isSky(cell)));
        BitSet outside = reached(flood(corner, NO_SIGHT, cell -> !isSky(cell) && !rooms.get(cell)));
        if (!occupied) {
            IntStream.range(0, wayOut.length)
                    .filter(cell -> !outside.get(cell) && !isSky(cell))
                    .forEach(starts::add);
        }
        kept.or(reached(flood(starts, NO_SIGHT, cell -> !isSky(cell) && !outside.get(cell))));
        cracks = graph.portals().stream()
                .filter(portal -> portal.winding().width() >= NO_SIGHT)
                .filter(portal -> (kept.get(portal.back()) && outside.get(portal.front()))
                        || (kept.get(portal.front()) && outside.get(portal.back())))
                .toList();
        kept.or(reached(flood(kept.stream().boxed().toList(), NO_SIGHT, this::isSky)));
    }

    private List<Integer> occupiedCells(BrushStack structure, List<Occupant> occupants, int[] wayOut) {
        List<Integer> cells = new ArrayList<>();
        for (Occupant occupant : occupants) {
            int cell = cellAt(occupant.position());
            if (cell != BspTree.NO_CELL
                    && !structure.materialAt(occupant.position()).seals()) {
                checkSealed(occupant, cell, wayOut);
                cells.add(cell);
            }
        }
        return cells;
    }

    Optional<Vector3dc> firstCrack() {
        return cracks.stream().findFirst().map(crack -> crack.winding().center());
    }

    boolean isOccupied() {
        return occupied;
    }

    boolean contains(Vector3dc point) {
        int cell = cellAt(point);
        return cell != BspTree.NO_CELL && kept.get(cell);
    }

    /** The surfaces that touch the interior, and the mouths of the cracks that lead out of it. */
    List<Divider> dividers(List<Surface> surfaces) {
        List<List<Integer>> touching = partition.facesTouching(surfaces.stream()
                .map(surface ->
                        new Face(List.of(surface.winding(), surface.winding().reversed())))
                .toList());
        BitSet onAny = new BitSet();
        BitSet onRoom = new BitSet();
        kept.stream().forEach(cell -> touching.get(cell).forEach(isSky(cell) ? onAny::set : onRoom::set));
        onAny.or(onRoom);
        return Stream.concat(
                        onAny.stream()
                                .mapToObj(
                                        i -> Divider.of(onRoom.get(i) ? Rank.WALL : Rank.BEHIND_SKY, surfaces.get(i))),
                        cracks.stream().map(crack -> Divider.of(Rank.WALL, crack.winding(), crack.plane())))
                .toList();
    }

    /** For each cell, the portal through which a breadth-first search first came to it. Narrower ways are shut. */
    private int[] flood(List<Integer> starts, double leastWidth, IntPredicate enters) {
        int[] cameThrough = new int[graph.cellCount()];
        Arrays.fill(cameThrough, UNREACHED);
        starts.forEach(cell -> cameThrough[cell] = START);
        BitSet crossed = new BitSet();
        Deque<Inflow> pending = new ArrayDeque<>();
        starts.forEach(cell -> pending.add(new Inflow(cell, START)));
        while (!pending.isEmpty()) {
            Inflow arrival = pending.remove();
            for (int index : graph.portalsOf(arrival.cell())) {
                int next = graph.portals().get(index).beyond(arrival.cell());
                boolean isNew = cameThrough[next] == UNREACHED;
                if ((isNew || isFilm(next, leastWidth))
                        && !crossed.get(index)
                        && enters.test(next)
                        && widthOfWay(arrival, index, leastWidth) >= leastWidth) {
                    crossed.set(index);
                    cameThrough[next] = isNew ? index : cameThrough[next];
                    pending.add(new Inflow(next, index));
                }
            }
        }
        return cameThrough;
    }

    /** A crack can be a flat cell, whose broad sides are wide portals. A way leads straight across it, and not along it. */
    private double widthOfWay(Inflow arrival, int exit, double leastWidth) {
        Winding way = graph.portals().get(exit).winding();
        if (arrival.portal() != START && isFilm(arrival.cell(), leastWidth)) {
            for (Plane edge : graph.portals().get(arrival.portal()).winding().edgePlanes()) {
                way = way == null ? null : way.clip(edge, 0);
            }
        }
        return way == null ? 0 : way.width();
    }

    private boolean isFilm(int cell, double leastWidth) {
        return leastWidth == WIDEST_CRACK && films.get(cell);
    }

    private void checkSealed(Occupant occupant, int start, int[] wayOut) {
        if (wayOut[start] == UNREACHED) {
            return;
        }
        List<Vector3dc> path = new ArrayList<>(List.of(occupant.position()));
        int cell = start;
        while (wayOut[cell] != START) {
            Portal portal = graph.portals().get(wayOut[cell]);
            cell = portal.beyond(cell);
            path.add(portal.winding().center());
            path.add(Regions.innerPoint(partition.region(cell)));
        }
        path.add(tree.bounds().min());
        throw new LeakException(occupant, path);
    }

    private static BitSet reached(int[] cameThrough) {
        BitSet cells = new BitSet();
        IntStream.range(0, cameThrough.length)
                .filter(cell -> cameThrough[cell] != UNREACHED)
                .forEach(cells::set);
        return cells;
    }

    private int cellAt(Vector3dc point) {
        return tree.bsp().leafAt(point.x(), point.y(), point.z()).cell();
    }

    private boolean isSky(int cell) {
        return tree.materials().get(cell) == Material.SKY;
    }
}
