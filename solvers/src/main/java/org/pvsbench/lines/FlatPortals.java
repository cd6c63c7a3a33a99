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
 * <p>A cell has a run of <i>sides</i>, one for each plane that its portals lie in; a side has a run of openings, and an
 * opening a run of edges. Each {@code first…} array gives where a run starts, and ends with the total. A plane takes
 * four numbers: its normal, then its offset.
 */
public final class FlatPortals {
    /** Openings within this length of one plane share a side. It orders the search and never lets a line pass. */
    private static final double SAME_SIDE = 0.02;

    final int[] firstSide;
    final double[] sidePlanes;

    /** Whether none of the cell's openings lies past the side, as in a convex cell. Slivers can break that. */
    final boolean[] sideBoundsCell;

    final int[] firstOpening;
    final double[] openingPlanes;
    final int[] portalOfOpening;
    final int[] cellBeyond;
    final int[] firstEdge;
    final double[] edgePlanes;

    private record CellSide(Plane plane, List<Opening> openings, List<Opening> ofWholeCell) {
        boolean holds(Opening opening) {
            return plane.normal().dot(opening.plane().normal()) > 0
                    && opening.window().side(plane, SAME_SIDE) == Side.ON;
        }

        boolean boundsCell() {
            for (Opening opening : ofWholeCell) {
                Side side = opening.window().side(plane, SAME_SIDE);
                if (side == Side.FRONT || side == Side.BOTH) {
                    return false;
                }
            }
            return true;
        }
    }

    public FlatPortals(PortalGraph graph) {
        this(Opening.ofCells(graph));
    }

    /** From the result of {@link Opening#ofCells}. */
    public FlatPortals(List<List<Opening>> openingsOfCells) {
        List<List<CellSide>> cells =
                openingsOfCells.stream().map(FlatPortals::sidesOf).toList();
        List<CellSide> sides = cells.stream().flatMap(List::stream).toList();
        List<Opening> openings =
                sides.stream().flatMap(side -> side.openings().stream()).toList();
        firstSide = starts(cells, List::size);
        sidePlanes = flatten(sides.stream().map(CellSide::plane).toList());
        sideBoundsCell = new boolean[sides.size()];
        for (int side = 0; side < sides.size(); side++) {
            sideBoundsCell[side] = sides.get(side).boundsCell();
        }
        firstOpening = starts(sides, side -> side.openings().size());
        openingPlanes = flatten(openings.stream().map(Opening::plane).toList());
        portalOfOpening = openings.stream().mapToInt(Opening::portal).toArray();
        cellBeyond = openings.stream().mapToInt(Opening::beyond).toArray();
        firstEdge = starts(openings, opening -> opening.edges().size());
        edgePlanes = flatten(
                openings.stream().flatMap(opening -> opening.edges().stream()).toList());
    }

    public int cellCount() {
        return firstSide.length - 1;
    }

    private static List<CellSide> sidesOf(List<Opening> openings) {
        List<CellSide> sides = new ArrayList<>();
        for (Opening opening : openings) {
            int side = 0;
            while (side < sides.size() && !sides.get(side).holds(opening)) {
                side++;
            }
            if (side == sides.size()) {
                sides.add(new CellSide(opening.plane(), new ArrayList<>(), openings));
            }
            sides.get(side).openings().add(opening);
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
