package org.pvsbench.lines;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Side;
import org.pvsbench.scene.PortalGraph;

/**
 * A portal graph laid out for {@link PortalWalk}. It never changes, so threads share one.
 *
 * <p>A cell has a run of <i>sides</i>, one for each plane that its portals lie in; a side has a run of exits, and an
 * exit a run of edges. Each {@code first…} array gives where a run starts, and ends with the total. A plane takes
 * four numbers: its normal, then its offset.
 */
public final class FlatPortals {
    /** Exits within this many sight units of one plane share a side. It orders the search and never lets a line pass. */
    private static final double SAME_SIDE = 0.02;

    final WalkLimits limits;

    final int[] firstSide;
    final double[] sidePlanes;

    /** Whether none of the cell's exits lies past the side, as in a convex cell. Slivers can break that. */
    final boolean[] sideBoundsCell;

    final int[] firstExit;
    final double[] exitPlanes;
    final int[] portalOfExit;
    final int[] cellBeyond;
    final int[] firstEdge;
    final double[] edgePlanes;

    private record CellSide(Plane plane, List<Exit> exits, List<Exit> ofWholeCell, double tolerance) {
        boolean holds(Exit exit) {
            return plane.normal().dot(exit.plane().normal()) > 0
                    && exit.window().side(plane, tolerance) == Side.ON;
        }

        boolean boundsCell() {
            for (Exit exit : ofWholeCell) {
                Side side = exit.window().side(plane, tolerance);
                if (side == Side.FRONT || side == Side.BOTH) {
                    return false;
                }
            }
            return true;
        }
    }

    public FlatPortals(PortalGraph graph) {
        this(graph, Exit.ofCells(graph));
    }

    /** From the result of {@link Exit#ofCells}. */
    public FlatPortals(PortalGraph graph, List<List<Exit>> exitsOfCells) {
        limits = WalkLimits.of(graph);
        List<List<CellSide>> cells = exitsOfCells.stream().map(this::sidesOf).toList();
        List<CellSide> sides = cells.stream().flatMap(List::stream).toList();
        List<Exit> exits = sides.stream().flatMap(side -> side.exits().stream()).toList();
        firstSide = starts(cells, List::size);
        sidePlanes = flatten(sides.stream().map(CellSide::plane).toList());
        sideBoundsCell = new boolean[sides.size()];
        for (int side = 0; side < sides.size(); side++) {
            sideBoundsCell[side] = sides.get(side).boundsCell();
        }
        firstExit = starts(sides, side -> side.exits().size());
        exitPlanes = flatten(exits.stream().map(Exit::plane).toList());
        portalOfExit = exits.stream().mapToInt(Exit::portal).toArray();
        cellBeyond = exits.stream().mapToInt(Exit::into).toArray();
        firstEdge = starts(exits, exit -> exit.edges().size());
        edgePlanes =
                flatten(exits.stream().flatMap(exit -> exit.edges().stream()).toList());
    }

    public int cellCount() {
        return firstSide.length - 1;
    }

    private List<CellSide> sidesOf(List<Exit> exits) {
        List<CellSide> sides = new ArrayList<>();
        for (Exit exit : exits) {
            int side = 0;
            while (side < sides.size() && !sides.get(side).holds(exit)) {
                side++;
            }
            if (side == sides.size()) {
                sides.add(new CellSide(exit.plane(), new ArrayList<>(), exits, SAME_SIDE * limits.unit()));
            }
            sides.get(side).exits().add(exit);
        }
        return sides;
    }

    private static <T> int[] starts(List<T> runs, ToIntFunction<T> length) {
        int[] starts = new int[runs.size() + 1];
        for (int i = 0; i < runs.size(); i++) {
            starts[i + 1] = starts[i] + length.applyAsInt(runs.get(i));
        }
        return starts;
    }

    private static double[] flatten(List<Plane> planes) {
        double[] flat = new double[4 * planes.size()];
        int at = 0;
        for (Plane plane : planes) {
            flat[at++] = plane.nx();
            flat[at++] = plane.ny();
            flat[at++] = plane.nz();
            flat[at++] = plane.offset();
        }
        return flat;
    }
}
