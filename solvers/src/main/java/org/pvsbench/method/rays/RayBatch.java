package org.pvsbench.method.rays;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Winding;
import org.pvsbench.lines.Exit;
import org.pvsbench.sampling.Credit;
import org.pvsbench.sampling.PointSampling;
import org.pvsbench.sampling.Sightings;
import org.pvsbench.sampling.SphereDirections;
import org.pvsbench.scene.Cell;

/**
 * Casts all the rays of one point together. Those that have entered a cell are a <i>bundle</i>, a range of {@code
 * order}. Each window of the cell moves the rays that pass it to the front of the range, where they form a new bundle;
 * the rays left over end here.
 *
 * <p>Rays from one eye pass a window when they lie inside the planes through the eye and its edges. That test needs no
 * division and, above all, no branch: walking rays one by one spends most of its time on branches guessed wrong. A
 * ray that finds a new cell is walked as well, so that every pair rests on a walked line.
 */
final class RayBatch implements PointSampling.Eye {
    /** Fewer rays than this do not repay the work of finding a window's planes. */
    static final int SMALLEST_BUNDLE = 6;

    private final RayByRay plain;
    private final Exit[][] exitsOfCell;
    private final double[] lattice;
    private final Credit credit;
    private final Sightings sightings;
    private final Matrix3d turn = new Matrix3d();
    private final Vector3d eye = new Vector3d();
    private final Vector3d[] sides = {new Vector3d(), new Vector3d(), new Vector3d(), new Vector3d()};

    /** The x, y and z of each ray in turn. */
    private final double[] rays;

    /** Where each ray starts in {@link #rays}. */
    private final int[] order;

    /** Bundles still to do, four numbers each: the cell, the portals passed, and the two ends of the range. */
    private int[] waiting = new int[64];

    private int waitingLength;

    RayBatch(List<Cell> cells, List<List<Exit>> exitsOfCell, double[] lattice, Credit credit, Sightings sightings) {
        this.exitsOfCell =
                exitsOfCell.stream().map(cell -> cell.toArray(Exit[]::new)).toArray(Exit[][]::new);
        plain = new RayByRay(cells, lattice, credit, sightings);
        this.lattice = lattice;
        this.credit = credit;
        this.sightings = sightings;
        rays = new double[lattice.length];
        order = new int[lattice.length / 3];
    }

    @Override
    public void lookAround(Vector3dc point, SplittableRandom random) {
        eye.set(point);
        aim(SphereDirections.randomRotation(random, turn));
        push(sightings.viewer(), 0, 0, order.length);
        while (waitingLength > 0) {
            waitingLength -= 4;
            int at = waitingLength;
            if (waiting[at + 3] - waiting[at + 2] < SMALLEST_BUNDLE) {
                walkEach(waiting[at], waiting[at + 2], waiting[at + 3]);
            } else {
                follow(waiting[at], waiting[at + 1], waiting[at + 2], waiting[at + 3]);
            }
        }
    }

    private void aim(Matrix3d turn) {
        for (int ray = 0; ray < order.length; ray++) {
            int at = 3 * ray;
            order[ray] = at;
            rays[at] = turn.m00 * lattice[at] + turn.m10 * lattice[at + 1] + turn.m20 * lattice[at + 2];
            rays[at + 1] = turn.m01 * lattice[at] + turn.m11 * lattice[at + 1] + turn.m21 * lattice[at + 2];
            rays[at + 2] = turn.m02 * lattice[at] + turn.m12 * lattice[at + 1] + turn.m22 * lattice[at + 2];
        }
    }

    private void follow(int cell, int passed, int from, int to) {
        Exit[] exits = exitsOfCell[cell];
        int rest = from;
        // Portals of a damaged level could lead round in a ring, but no true chain is longer than the level has cells.
        for (int i = 0; i < exits.length && rest < to && passed < exitsOfCell.length; i++) {
            if (exits[i].plane().distance(eye) < 0) {
                int end = gatherPassing(exits[i].window(), rest, to);
                if (end > rest) {
                    push(exits[i].into(), passed + 1, rest, end);
                }
                rest = end;
            }
        }
        for (int i = credit == Credit.HIT ? rest : from; i < to && !sightings.isSeen(cell); i++) {
            creditRay(order[i]);
        }
    }

    /** A line leaves a convex cell at the same place wherever it began, so these walks can skip the cells behind. */
    private void walkEach(int cell, int from, int to) {
        for (int i = from; i < to; i++) {
            walkRay(cell, order[i]);
            if (sightings.wouldGain(credit)) {
                creditRay(order[i]);
            }
        }
    }

    private void creditRay(int at) {
        plain.cast(eye, rays[at], rays[at + 1], rays[at + 2]);
    }

    private void walkRay(int cell, int at) {
        sightings.walk().ray(cell, eye.x, eye.y, eye.z, rays[at], rays[at + 1], rays[at + 2]);
    }

    /** Returns where the rays that pass end. Edges are taken four at a time, the last one repeated to fill up. */
    private int gatherPassing(Winding window, int from, int to) {
        int end = to;
        for (int first = 0; first < window.size() && end > from; first += 4) {
            for (int i = 0; i < 4; i++) {
                findSide(window, Math.min(first + i, window.size() - 1), sides[i]);
            }
            end = gatherInsideSides(from, end);
        }
        return end;
    }

    /** The eye is behind the window, so this cross product faces inwards. */
    private void findSide(Winding window, int edge, Vector3d dest) {
        int before = (edge == 0 ? window.size() : edge) - 1;
        dest.set(window.x(before) - eye.x, window.y(before) - eye.y, window.z(before) - eye.z)
                .cross(
                        window.x(edge) - window.x(before),
                        window.y(edge) - window.y(before),
                        window.z(edge) - window.z(before));
    }

    private int gatherInsideSides(int from, int to) {
        Vector3d a = sides[0];
        Vector3d b = sides[1];
        Vector3d c = sides[2];
        Vector3d d = sides[3];
        int end = from;
        for (int i = from; i < to; i++) {
            int at = order[i];
            double x = rays[at];
            double y = rays[at + 1];
            double z = rays[at + 2];
            long signs = bits(a, x, y, z) | bits(b, x, y, z) | bits(c, x, y, z) | bits(d, x, y, z);
            // Swapping always, and moving the end on only for a ray inside, sorts them without a branch.
            order[i] = order[end];
            order[end] = at;
            end += (int) (~signs >>> 63);
        }
        return end;
    }

    private static long bits(Vector3d side, double x, double y, double z) {
        return Double.doubleToRawLongBits(side.x * x + side.y * y + side.z * z);
    }

    private void push(int cell, int passed, int from, int to) {
        if (waitingLength == waiting.length) {
            waiting = Arrays.copyOf(waiting, 2 * waiting.length);
        }
        waiting[waitingLength++] = cell;
        waiting[waitingLength++] = passed;
        waiting[waitingLength++] = from;
        waiting[waitingLength++] = to;
    }
}
