package org.pvsbench.lines;

import java.util.Arrays;
import org.joml.Vector3d;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.scene.Witness;

/**
 * Follows one line at a time from cell to cell, without allocating, and remembers the last. Each thread needs its own.
 *
 * <p>A line leaves a convex cell by the nearest side ahead of it. If it meets no exit there it has met a wall, so
 * walls themselves are not needed. Each crossing is checked against the portal's own plane and edges.
 *
 * <p>Positions on the line are multiples of its direction, counted from its origin.
 */
public final class PortalWalk {

    private static final int NONE = -1;

    private final FlatPortals portals;
    private final double rounding;
    private final int[] cells;
    private final int[] exits;
    private final double[] crossings;
    private int count;
    private double x;
    private double y;
    private double z;
    private double dx;
    private double dy;
    private double dz;
    private double leastSpeed;

    public PortalWalk(FlatPortals portals) {
        this.portals = portals;
        rounding = portals.limits.rounding();
        int longestChain = portals.cellBeyond.length / 2;
        cells = new int[longestChain + 1];
        exits = new int[longestChain + 1];
        crossings = new double[longestChain + 1];
    }

    /** Walks from a point in {@code cell} along a direction of any length. Returns the number of portals passed. */
    public int ray(int cell, double x, double y, double z, double dx, double dy, double dz) {
        aim(x, y, z, dx, dy, dz);
        cells[0] = cell;
        return walkOn(0, 0);
    }

    /** As {@link #ray}, but both ways from the point: the chain begins at the far end behind it. */
    public int line(int cell, double x, double y, double z, double dx, double dy, double dz) {
        int behind = ray(cell, x, y, z, -dx, -dy, -dz);
        turnRound();
        aim(x, y, z, dx, dy, dz);
        return walkOn(behind, 0);
    }

    /** As {@link #ray}, for a line that leaves {@code cell} by the given portal. The point may lie anywhere on it. */
    public int through(int cell, int portal, double x, double y, double z, double dx, double dy, double dz) {
        aim(x, y, z, dx, dy, dz);
        cells[0] = cell;
        count = 0;
        int end = portals.firstExit[portals.firstSide[cell + 1]];
        for (int exit = portals.firstExit[portals.firstSide[cell]]; exit < end; exit++) {
            if (portals.portalOfExit[exit] == portal
                    && firstPassed(exit, exit + 1, 0, Double.NEGATIVE_INFINITY) != NONE) {
                exits[0] = exit;
                cells[1] = portals.cellBeyond[exit];
                return walkOn(1, crossings[0]);
            }
        }
        return 0;
    }

    /** The number of portals that the last line passed. */
    public int count() {
        return count;
    }

    /** The cells in order, for {@code step} from 0 to {@link #count()}, both included. */
    public int cell(int step) {
        return cells[step];
    }

    /** The index of the portal from {@code cell(step)} to {@code cell(step + 1)}. */
    public int portal(int step) {
        return portals.portalOfExit[exits[step]];
    }

    /** The position at which the line meets {@code portal(step)}. */
    public double crossing(int step) {
        return crossings[step];
    }

    public Witness witness() {
        return witness(0, count);
    }

    /** The part of the last line from {@code cell(from)} to {@code cell(to)}. */
    public Witness witness(int from, int to) {
        int[] passed = new int[to - from];
        for (int i = 0; i < passed.length; i++) {
            passed[i] = portal(from + i);
        }
        return Witness.of(pointIn(from), pointIn(to), Arrays.copyOfRange(cells, from, to + 1), passed);
    }

    /** Without walls, nothing is known of an end cell but that it begins at its portal: stay close to that. */
    private Vector3d pointIn(int step) {
        double enters = step == 0 ? Double.NEGATIVE_INFINITY : crossings[step - 1];
        double leaves = step == count ? Double.POSITIVE_INFINITY : crossings[step];
        double length = Vector3d.length(dx, dy, dz);
        double nudge = Tolerances.CLEARANCE * portals.limits.unit() / 2 / length;
        double position;
        if (Math.min(-enters, leaves) * length > rounding) {
            position = 0;
        } else if (step == 0) {
            position = leaves - nudge;
        } else {
            position = step == count ? enters + nudge : (enters + leaves) / 2;
        }
        return new Vector3d(x + position * dx, y + position * dy, z + position * dz);
    }

    private void aim(double x, double y, double z, double dx, double dy, double dz) {
        this.x = x;
        this.y = y;
        this.z = z;
        this.dx = dx;
        this.dy = dy;
        this.dz = dz;
        leastSpeed = portals.limits.flattest() * (Math.abs(dx) + Math.abs(dy) + Math.abs(dz));
    }

    private void turnRound() {
        for (int low = 0, high = count; low < high; low++, high--) {
            swap(cells, low, high);
        }
        for (int low = 0, high = count - 1; low <= high; low++, high--) {
            swap(exits, low, high);
            double crossing = crossings[low];
            crossings[low] = -crossings[high];
            crossings[high] = -crossing;
        }
    }

    private static void swap(int[] values, int i, int j) {
        int value = values[i];
        values[i] = values[j];
        values[j] = value;
    }

    /** Goes on from a position in the cell of {@code firstStep}. */
    private int walkOn(int firstStep, double start) {
        int step = firstStep;
        double position = start;
        for (int exit = exit(step, position); exit != NONE && !turnsBack(step, exit); exit = exit(step, position)) {
            position = crossings[step];
            exits[step++] = exit;
            cells[step] = portals.cellBeyond[exit];
        }
        count = step;
        return step;
    }

    /** The exit by which the line leaves the cell of {@code step}, after {@code position}; notes its crossing. */
    private int exit(int step, double position) {
        int cell = cells[step];
        int side = nearestSide(cell, position);
        if (side == NONE) {
            return NONE;
        }
        int exit = firstPassed(portals.firstExit[side], portals.firstExit[side + 1], step, position);
        if (exit != NONE || portals.sideBoundsCell[side]) {
            return exit;
        }
        return firstPassed(
                portals.firstExit[portals.firstSide[cell]],
                portals.firstExit[portals.firstSide[cell + 1]],
                step,
                position);
    }

    /**
     * Whether the line leaves a cell towards where it came from, with one crossing within the floods' slack of the
     * other's plane. Only a grazing line can, and floods take the two portals for coplanar.
     */
    private boolean turnsBack(int step, int exit) {
        if (step == 0) {
            return false;
        }
        double[] planes = portals.exitPlanes;
        int in = 4 * exits[step - 1];
        int out = 4 * exit;
        // Exits that were passed before turning round face against the line, and so have a negative speed.
        double speedIn = speed(planes, in);
        double slowest = Math.min(Math.abs(speedIn), speed(planes, out));
        return (crossings[step] - crossings[step - 1]) * slowest <= Tolerances.FLOOD_SLACK * portals.limits.unit()
                && speedIn
                                * (planes[in] * planes[out]
                                        + planes[in + 1] * planes[out + 1]
                                        + planes[in + 2] * planes[out + 2])
                        < 0;
    }

    private int nearestSide(int cell, double position) {
        double[] planes = portals.sidePlanes;
        int nearest = NONE;
        double nearestCrossing = Double.POSITIVE_INFINITY;
        for (int side = portals.firstSide[cell], end = portals.firstSide[cell + 1]; side < end; side++) {
            double speed = speed(planes, 4 * side);
            if (speed > leastSpeed) {
                double crossing = -distance(planes, 4 * side, x, y, z) / speed;
                if (crossing < nearestCrossing && crossing > position) {
                    nearestCrossing = crossing;
                    nearest = side;
                }
            }
        }
        return nearest;
    }

    private int firstPassed(int from, int to, int step, double position) {
        double[] planes = portals.exitPlanes;
        for (int exit = from; exit < to; exit++) {
            double speed = speed(planes, 4 * exit);
            double crossing = -distance(planes, 4 * exit, x, y, z) / speed;
            if (holds(exit, x + crossing * dx, y + crossing * dy, z + crossing * dz)
                    && speed > leastSpeed
                    && (crossing - position) * speed > rounding) {
                crossings[step] = crossing;
                return exit;
            }
        }
        return NONE;
    }

    private boolean holds(int exit, double px, double py, double pz) {
        for (int edge = portals.firstEdge[exit], end = portals.firstEdge[exit + 1]; edge < end; edge++) {
            if (distance(portals.edgePlanes, 4 * edge, px, py, pz) < 0) {
                return false;
            }
        }
        return true;
    }

    /** How fast the line moves along a plane's normal. */
    private double speed(double[] planes, int at) {
        return planes[at] * dx + planes[at + 1] * dy + planes[at + 2] * dz;
    }

    private static double distance(double[] planes, int at, double px, double py, double pz) {
        return planes[at] * px + planes[at + 1] * py + planes[at + 2] * pz - planes[at + 3];
    }
}
