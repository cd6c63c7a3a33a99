package org.pvsbench.method.globalrays;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.geometry.BoxIndex;
import org.pvsbench.sampling.CellRays;
import org.pvsbench.sampling.Lookout;
import org.pvsbench.trace.Tracer;

/** Traces a line both ways, and credits the triangles at its ends to each view cell between them. */
final class LineCaster {
    static final int NO_CELL = -1;

    private final List<CellRays> cells;
    private final BoxIndex index;
    private final Lookout lookout;
    private final LineEnd ahead = new LineEnd();
    private final LineEnd behind = new LineEnd();
    private final Vector3d origin = new Vector3d();
    private final Vector3d start = new Vector3d();
    private final Vector3d across = new Vector3d();
    private final IntConsumer creditCrossed = this::creditCrossed;
    private int originCell;
    private int gain;

    /** What the ray in one of the line's two directions hit. */
    private final class LineEnd {
        final Vector3d direction = new Vector3d();
        int[] triangles = new int[1];
        int count;
        double distance;

        int trace() {
            Tracer tracer = lookout.tracer();
            int nearest = tracer.nearest(origin, direction);
            distance = tracer.distance();
            count = tracer.hitCount();
            triangles = count > triangles.length ? Arrays.copyOf(triangles, count) : triangles;
            for (int i = 0; i < count; i++) {
                triangles[i] = tracer.hit(i);
            }
            return nearest;
        }

        boolean isNewTo(int viewer) {
            for (int i = 0; i < count; i++) {
                if (!lookout.isSeen(viewer, triangles[i])) {
                    return true;
                }
            }
            return false;
        }

        void credit(int viewer, Vector3dc from) {
            for (int i = 0; i < count; i++) {
                gain += lookout.confirm(viewer, from, direction, triangles[i]) ? 1 : 0;
            }
        }
    }

    /** @param index of the cells' bounds */
    LineCaster(List<CellRays> cells, BoxIndex index, Lookout lookout) {
        this.cells = cells;
        this.index = index;
        this.lookout = lookout;
    }

    /** A running count of the pairs that this caster has found. */
    int gain() {
        return gain;
    }

    /**
     * Returns the triangle ahead, or {@link Tracer#NOTHING}.
     *
     * @param viewer the cell of which {@code from} is a start, or {@link #NO_CELL}
     */
    int cast(int viewer, Vector3dc from, Vector3dc direction) {
        lookout.countSamples(2);
        if (direction.lengthSquared() == 0) {
            return Tracer.NOTHING;
        }
        origin.set(from);
        originCell = viewer;
        ahead.direction.set(direction);
        direction.negate(behind.direction);
        behind.trace();
        int nearest = ahead.trace();
        if (viewer != NO_CELL) {
            ahead.credit(viewer, origin);
            behind.credit(viewer, origin);
        }
        index.forEachAlong(origin, direction, -behind.distance, ahead.distance, creditCrossed);
        return nearest;
    }

    private void creditCrossed(int viewer) {
        if (viewer != originCell && (ahead.isNewTo(viewer) || behind.isNewTo(viewer)) && findStart(cells.get(viewer))) {
            ahead.credit(viewer, start);
            behind.credit(viewer, start);
        }
    }

    /** Sets {@code start} to the middle of the part of the line that is in the cell, if there is such a part. */
    private boolean findStart(CellRays cell) {
        double enters = -behind.distance;
        double leaves = ahead.distance;
        cell.start(0, 0, 0, start).sub(origin);
        for (int axis = 0; axis < 3; axis++) {
            // The two faces across an edge are one where the cell is flat, and only the other edges tell its normal.
            across.set(cell.edge(axis));
            if (across.lengthSquared() == 0) {
                cell.edge((axis + 1) % 3).cross(cell.edge((axis + 2) % 3), across);
            }
            double speed = across.dot(ahead.direction);
            double first = across.dot(start) / speed;
            double second = first + across.dot(cell.edge(axis)) / speed;
            enters = Math.max(enters, Math.min(first, second));
            leaves = Math.min(leaves, Math.max(first, second));
        }
        if (!(enters <= leaves)) {
            return false;
        }
        cell.nearestStart(start.set(origin).fma((enters + leaves) / 2, ahead.direction), start);
        return true;
    }
}
