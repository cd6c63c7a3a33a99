package org.pvsbench.method.guidedrays;

import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.pvsbench.geometry.Box;
import org.pvsbench.sampling.CellRays;
import org.pvsbench.sampling.Lookout;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.MeshWitness;
import org.pvsbench.scene.Triangles;
import org.pvsbench.trace.Tracer;

/** Tries to reach one unseen triangle: by a segment to a point of it, which is then slid past what stops it. */
final class AimedRays {
    /** The least weight of a corner in an aim. */
    private static final double RIM = 2 * Mesh.INSIDE;

    /** A random step is between all of its measure and this many halvings of it, so that gaps of any size are met. */
    private static final int HALVINGS = 16;

    private final Triangles triangles;
    private final int viewer;
    private final int segments;
    private final Lookout lookout;
    private final CellRays cell;
    private final Box cellBounds;
    private final Vector3d[] target = {new Vector3d(), new Vector3d(), new Vector3d()};
    private final Vector3d[] blocker = {new Vector3d(), new Vector3d(), new Vector3d()};
    private final Vector3d start = new Vector3d();
    private final Vector3d end = new Vector3d();
    private final Vector3d edgePlane = new Vector3d();
    private final Vector3d wayOut = new Vector3d();
    private double u;
    private double v;

    AimedRays(Mesh mesh, int viewer, int segments, Lookout lookout) {
        this.viewer = viewer;
        this.segments = segments;
        this.lookout = lookout;
        triangles = mesh.triangles();
        cell = new CellRays(mesh.cells().get(viewer));
        cellBounds = mesh.cells().get(viewer).bounds();
    }

    /** @param neighbour the witness of a triangle near this one, if any is seen */
    void tryToSee(int triangle, @Nullable MeshWitness neighbour) {
        if (lookout.isSeen(viewer, triangle)) {
            return;
        }
        for (int corner = 0; corner < 3; corner++) {
            triangles.corner(triangle, corner, target[corner]);
        }
        chooseEnd(lookout.random());
        chooseStart(lookout.random(), neighbour);
        for (int segment = 1; !lookout.aim(viewer, start, triangle, u, v) && segment < segments; segment++) {
            int inTheWay = lookout.tracer().blocker();
            if (inTheWay == Tracer.NOTHING || !slidePast(inTheWay, lookout.random())) {
                return;
            }
        }
    }

    /** What shows of a mostly hidden triangle is usually a corner or a strip along an edge, so those are favoured. */
    private void chooseEnd(SplittableRandom random) {
        double first = skewed(random);
        double second = skewed(random);
        double sum = first + second + skewed(random);
        u = RIM + (1 - 3 * RIM) * first / sum;
        v = RIM + (1 - 3 * RIM) * second / sum;
        end.set(target[0]).mul(1 - u - v).fma(u, target[1]).fma(v, target[2]);
    }

    private static double skewed(SplittableRandom random) {
        double share = 1 - random.nextDouble();
        double square = share * share;
        return square * square * square;
    }

    private void chooseStart(SplittableRandom random, @Nullable MeshWitness neighbour) {
        if (cellBounds.contains(end.x, end.y, end.z)) {
            // A triangle in the cell may be shut off from all of its faces.
            cell.startNear(end, step(random), random, start);
        } else if (neighbour != null && random.nextBoolean()) {
            cell.startNear(neighbour.start(), step(random), random, start);
        } else {
            BorderRays.onBoundary(cell, random, start);
        }
    }

    /**
     * Seen from the end, each edge of the blocker spans a plane, and the start lies inside all three. This moves it a
     * little way across one of those that cut the cell. Returns false if none does: the blocker then hides the end from
     * all of the cell.
     */
    private boolean slidePast(int triangle, SplittableRandom random) {
        for (int corner = 0; corner < 3; corner++) {
            triangles.corner(triangle, corner, blocker[corner]).sub(end);
        }
        int firstEdge = random.nextInt(3);
        for (int edge = firstEdge; edge < firstEdge + 3; edge++) {
            blocker[edge % 3].cross(blocker[(edge + 1) % 3], edgePlane);
            edgePlane.mul(-Math.signum(edgePlane.dot(blocker[(edge + 2) % 3])));
            cell.start(towards(0), towards(1), towards(2), wayOut);
            double here = heightOf(start);
            double there = heightOf(wayOut);
            if (there > 0 && there > here) {
                double crossing = Math.max(0, here / (here - there));
                cell.nearestStart(start.lerp(wayOut, crossing + (1 - crossing) * step(random)), start);
                return true;
            }
        }
        return false;
    }

    /** The share of this edge that is farthest outside {@code edgePlane}: the start's own, if the edge runs along it. */
    private double towards(int axis) {
        double rise = edgePlane.dot(cell.edge(axis));
        return rise == 0 ? cell.share(start, axis) : rise > 0 ? 1 : 0;
    }

    private double heightOf(Vector3d point) {
        return edgePlane.dot(point.x - end.x, point.y - end.y, point.z - end.z);
    }

    private static double step(SplittableRandom random) {
        return (1 - random.nextDouble()) / (1 << random.nextInt(HALVINGS));
    }
}
