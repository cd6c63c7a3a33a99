package org.pvsbench.runtime;

import java.util.Arrays;
import org.joml.Vector3dc;
import org.pvsbench.scene.BspTree;

/**
 * Follows one actor from cell to cell, and always answers as a descent from the root would. Not for several threads.
 *
 * <p>It keeps the path from the root to the actor's leaf, and an odometer. An actor that was d from a plane cannot have
 * crossed it before travelling d, so each subtree on the path is known to hold the actor up to a certain reading. A move
 * climbs from the leaf to the first subtree for which that still holds, and descends from there. A small move tests no
 * plane at all; a teleport climbs to the root.
 */
public final class Tracker {
    /** A factor on the distance travelled, since a normal read as floats is not quite of unit length. */
    private static final double STRETCH = 1 + 1e-5;

    /** A length, in level units, far above the rounding in a point's distance from a plane. */
    private static final double ROUNDING = 1e-6;

    private static final int FIRST_CAPACITY = 32;

    private final FlatTree tree;
    private int[] path = new int[FIRST_CAPACITY];
    private double[] holdsUntil = new double[FIRST_CAPACITY];
    private int depth;
    private double odometer;
    private double lastX;
    private double lastY;
    private double lastZ;

    Tracker(FlatTree tree) {
        this.tree = tree;
        path[0] = tree.root();
        holdsUntil[0] = Double.POSITIVE_INFINITY;
    }

    /** The cell at the actor's new position, or {@link BspTree#NO_CELL}. */
    public int moveTo(Vector3dc position) {
        double x = position.x();
        double y = position.y();
        double z = position.z();
        if (!tree.covers(x, y, z)) {
            return BspTree.NO_CELL;
        }
        advanceOdometer(x, y, z);
        while (holdsUntil[depth] <= odometer) {
            depth--;
        }
        return descend(x, y, z);
    }

    /** Rounds up, so that no step is lost however high the reading is. */
    private void advanceOdometer(double x, double y, double z) {
        double dx = x - lastX;
        double dy = y - lastY;
        double dz = z - lastZ;
        odometer = Math.nextUp(odometer + STRETCH * Math.sqrt(dx * dx + dy * dy + dz * dz));
        lastX = x;
        lastY = y;
        lastZ = z;
    }

    private int descend(double x, double y, double z) {
        int level = depth;
        int subtree = path[level];
        double limit = holdsUntil[level];
        while (subtree >= 0) {
            double distance = tree.distance(subtree, x, y, z);
            subtree = tree.child(subtree, distance);
            limit = Math.min(limit, odometer + (Math.abs(distance) - ROUNDING));
            if (++level == path.length) {
                path = Arrays.copyOf(path, 2 * level);
                holdsUntil = Arrays.copyOf(holdsUntil, 2 * level);
            }
            path[level] = subtree;
            holdsUntil[level] = limit;
        }
        depth = level;
        return tree.cellOf(subtree);
    }
}
