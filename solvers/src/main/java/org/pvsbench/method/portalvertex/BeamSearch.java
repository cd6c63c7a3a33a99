package org.pvsbench.method.portalvertex;

import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.ScratchPolygon;
import org.pvsbench.geometry.Winding;
import org.pvsbench.lines.Exit;
import org.pvsbench.sampling.Credit;
import org.pvsbench.sampling.Sightings;

/**
 * Finds every cell seen from a point on a portal, depth first. A <i>beam</i> is the cone of rays from the eye that pass
 * a chain of portals. A further window, cut by the beam's sides, spans the next beam; if nothing is left the chain ends.
 *
 * <p>The stack is kept in arrays, since chains can be thousands long. The beam at depth d has entered {@code cells[d]}.
 * Its sides are the unit normals in {@code sides} from {@code firstSide[d]} up to {@code firstSide[d + 1]}, three
 * numbers each, facing inwards. Coordinates are taken from the eye.
 */
final class BeamSearch {
    /** Sight units, above rounding. A point this near a side lies on it, so beams that only touch a window end. */
    private static final double ON_SIDE = 1e-7;

    private final Exit[][] exitsOfCell;
    private final double onSide;
    private final Sightings sightings;
    private final ScratchPolygon window = new ScratchPolygon();
    private final Vector3d eye = new Vector3d();
    private final int[] cells;
    private final int[] nextExit;
    private final int[] firstSide;
    private final boolean[] inChain;
    private double[] sides = new double[256];
    private int depth;
    private long beamCount;

    BeamSearch(Exit[][] exitsOfCell, double unit, Sightings sightings) {
        onSide = ON_SIDE * unit;
        this.exitsOfCell = exitsOfCell;
        this.sightings = sightings;
        cells = new int[exitsOfCell.length];
        nextExit = new int[exitsOfCell.length];
        firstSide = new int[exitsOfCell.length + 1];
        inChain = new boolean[exitsOfCell.length];
    }

    Sightings sightings() {
        return sightings;
    }

    long beamCount() {
        return beamCount;
    }

    /** From a point in the window of one of the viewing cell's exits. */
    void lookOut(Exit start, Vector3dc point) {
        eye.set(point);
        Plane plane = start.plane();
        confirm(start, start.into(), plane.nx(), plane.ny(), plane.nz());
        inChain[sightings.viewer()] = true;
        depth = -1;
        push(start.into(), addSide(0, plane.nx(), plane.ny(), plane.nz()));
        while (depth >= 0) {
            Exit exit = nextExitInBeam();
            if (exit == null) {
                inChain[cells[depth--]] = false;
            } else {
                enter(start, exit.into());
            }
        }
        inChain[sightings.viewer()] = false;
    }

    /** Leaves the part of it that the beam passes in {@link #window}. */
    private @Nullable Exit nextExitInBeam() {
        Exit[] exits = exitsOfCell[cells[depth]];
        for (int i = nextExit[depth]; i < exits.length; i++) {
            Exit exit = exits[i];
            if (exit.plane().distance(eye) < -onSide
                    && !inChain[exit.into()]
                    && mayMeetBeam(exit)
                    && cutToBeam(exit.window())) {
                nextExit[depth] = i + 1;
                return exit;
            }
        }
        return null;
    }

    private boolean mayMeetBeam(Exit exit) {
        double x = exit.middle().x() - eye.x;
        double y = exit.middle().y() - eye.y;
        double z = exit.middle().z() - eye.z;
        for (int at = firstSide[depth], end = firstSide[depth + 1]; at < end; at += 3) {
            if (sides[at] * x + sides[at + 1] * y + sides[at + 2] * z < -exit.radius()) {
                return false;
            }
        }
        return true;
    }

    private boolean cutToBeam(Winding whole) {
        window.resize(whole.size());
        for (int i = 0; i < whole.size(); i++) {
            window.set(i, whole.x(i) - eye.x, whole.y(i) - eye.y, whole.z(i) - eye.z);
        }
        for (int at = firstSide[depth]; at < firstSide[depth + 1]; at += 3) {
            if (!window.clip(sides[at], sides[at + 1], sides[at + 2], onSide)) {
                return false;
            }
        }
        return true;
    }

    private void enter(Exit start, int cell) {
        if (!sightings.isSeen(cell)) {
            confirmThroughMiddle(start, cell);
        }
        int end = firstSide[depth + 1];
        // The eye is behind the window and sees its points run clockwise, so these cross products face inwards.
        for (int previous = window.size() - 1, i = 0; i < window.size(); previous = i++) {
            double x = window.x(previous);
            double y = window.y(previous);
            double z = window.z(previous);
            double dx = window.x(i) - x;
            double dy = window.y(i) - y;
            double dz = window.z(i) - z;
            if (Vector3d.lengthSquared(dx, dy, dz) > onSide * onSide) {
                end = addSide(end, y * dz - z * dy, z * dx - x * dz, x * dy - y * dx);
            }
        }
        push(cell, end);
    }

    private int addSide(int at, double nx, double ny, double nz) {
        if (at + 3 > sides.length) {
            sides = Arrays.copyOf(sides, 2 * sides.length);
        }
        double scale = 1 / Vector3d.length(nx, ny, nz);
        sides[at] = nx * scale;
        sides[at + 1] = ny * scale;
        sides[at + 2] = nz * scale;
        return at + 3;
    }

    private void push(int cell, int endOfSides) {
        beamCount++;
        depth++;
        cells[depth] = cell;
        nextExit[depth] = 0;
        firstSide[depth + 1] = endOfSides;
        inChain[cell] = true;
    }

    private void confirmThroughMiddle(Exit start, int cell) {
        double x = 0;
        double y = 0;
        double z = 0;
        for (int i = 0; i < window.size(); i++) {
            x += window.x(i);
            y += window.y(i);
            z += window.z(i);
        }
        confirm(start, cell, x, y, z);
    }

    /** The beams trust that cells are convex and portals come in order. A walked line checks both. */
    private void confirm(Exit start, int cell, double dx, double dy, double dz) {
        if (!sightings.isSeen(cell)) {
            sightings.walk().through(sightings.viewer(), start.portal(), eye.x, eye.y, eye.z, dx, dy, dz);
            sightings.confirm(cell, Credit.CROSSED);
        }
    }
}
