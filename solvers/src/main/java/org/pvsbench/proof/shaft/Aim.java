package org.pvsbench.proof.shaft;

import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.pvsbench.proof.checker.DoublePoint;
import org.pvsbench.proof.checker.Shaft;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.MeshWitness;
import org.pvsbench.scene.ViewCell;
import org.pvsbench.trace.Tracer;

/** Turns a segment of a shaft into a witness, if the tracer confirms one. */
final class Aim {
    private static final int NEARBY_TRIES = 8;

    /** How far from the target a start inside the cell is put, as a share of the target piece's longest edge. */
    private static final double NEARBY = 0x1p-10;

    private final Mesh mesh;
    private final Tracer tracer;

    Aim(Mesh mesh, Tracer tracer) {
        this.mesh = mesh;
        this.tracer = tracer;
    }

    /** Its length is twice the triangle's area. */
    DoublePoint normalOf(int triangle) {
        return arm(triangle, 1).cross(arm(triangle, 2));
    }

    /** The ends are measured as the shaft's are. */
    @Nullable
    MeshWitness along(DoublePoint start, DoublePoint end, Shaft shaft, int triangle) {
        Vector3d inCell = nearestIn(cellOf(shaft), shaft.vantage().world(start));
        DoublePoint normal = normalOf(triangle);
        DoublePoint unit = normal.times(1 / normal.size());
        DoublePoint offset = end.minus(shaft.vantage().local(DoublePoint.ofCorner(mesh.triangles(), triangle, 0)));
        double u = offset.cross(arm(triangle, 2)).dot(unit) / normal.dot(unit);
        double v = arm(triangle, 1).cross(offset).dot(unit) / normal.dot(unit);
        int viewer = shaft.vantage().viewer();
        return tracer.sees(viewer, inCell, triangle, u, v) ? new MeshWitness(viewer, triangle, inCell, u, v) : null;
    }

    /** Tries very short segments, for a target that lies in the cell. */
    @Nullable
    MeshWitness fromNearby(Shaft shaft, int triangle) {
        SplittableRandom random = new SplittableRandom(triangle);
        DoublePoint end = shaft.probeEnd();
        double reach = NEARBY * Border.longestEdge(shaft.target()).size();
        MeshWitness witness = null;
        for (int attempt = 0; attempt < NEARBY_TRIES && witness == null; attempt++) {
            witness = along(end.minus(direction(cellOf(shaft), random).times(reach)), end, shaft, triangle);
        }
        return witness;
    }

    private static DoublePoint direction(ViewCell cell, SplittableRandom random) {
        DoublePoint any = new DoublePoint(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1));
        return cell.frustum()
                .map(frustum -> DoublePoint.of(frustum.forward())
                        .plus(DoublePoint.of(frustum.right()).times(any.x() * frustum.halfWidth()))
                        .plus(DoublePoint.of(frustum.up()).times(any.y() * frustum.halfHeight())))
                .orElse(any);
    }

    private static Vector3d nearestIn(ViewCell cell, DoublePoint point) {
        double[] shares = new double[3];
        for (int axis = 0; axis < 3; axis++) {
            DoublePoint edge = DoublePoint.of(cell.edge(axis));
            double share = point.minus(DoublePoint.of(cell.corners().get(0))).dot(edge) / edge.dot(edge);
            shares[axis] = share > 0 ? Math.min(share, 1) : 0;
        }
        return cell.pointAt(shares[0], shares[1], shares[2], new Vector3d())
                .max(cell.bounds().min())
                .min(cell.bounds().max());
    }

    private ViewCell cellOf(Shaft shaft) {
        return mesh.cells().get(shaft.vantage().viewer());
    }

    private DoublePoint arm(int triangle, int corner) {
        return DoublePoint.ofCorner(mesh.triangles(), triangle, corner)
                .minus(DoublePoint.ofCorner(mesh.triangles(), triangle, 0));
    }
}
