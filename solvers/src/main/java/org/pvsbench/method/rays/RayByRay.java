package org.pvsbench.method.rays;

import java.util.List;
import java.util.SplittableRandom;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.lines.PortalWalk;
import org.pvsbench.sampling.Credit;
import org.pvsbench.sampling.PointSampling;
import org.pvsbench.sampling.Sightings;
import org.pvsbench.sampling.SphereDirections;
import org.pvsbench.scene.Cell;

/**
 * Walks each ray of a point through the portals, and credits it. This is the plain twin of {@link RayBatch}, and serves
 * where a point has too few rays to cast together.
 */
final class RayByRay implements PointSampling.Eye {
    private final List<Cell> cells;
    private final double[] lattice;
    private final Credit credit;
    private final Sightings sightings;

    RayByRay(List<Cell> cells, double[] lattice, Credit credit, Sightings sightings) {
        this.cells = cells;
        this.lattice = lattice;
        this.credit = credit;
        this.sightings = sightings;
    }

    @Override
    public void lookAround(Vector3dc point, SplittableRandom random) {
        Matrix3d turn = SphereDirections.randomRotation(random, new Matrix3d());
        Vector3d way = new Vector3d();
        for (int at = 0; at < lattice.length; at += 3) {
            // Summed from the left, as RayBatch does, so that both round alike.
            way.x = turn.m00 * lattice[at] + turn.m10 * lattice[at + 1] + turn.m20 * lattice[at + 2];
            way.y = turn.m01 * lattice[at] + turn.m11 * lattice[at + 1] + turn.m21 * lattice[at + 2];
            way.z = turn.m02 * lattice[at] + turn.m12 * lattice[at + 1] + turn.m22 * lattice[at + 2];
            cast(point, way.x, way.y, way.z);
        }
    }

    void cast(Vector3dc eye, double dx, double dy, double dz) {
        PortalWalk walk = sightings.walk();
        int passed = walk.ray(sightings.viewer(), eye.x(), eye.y(), eye.z(), dx, dy, dz);
        if (credit == Credit.CROSSED || WallHits.areHit(cells.get(walk.cell(passed)), eye, dx, dy, dz)) {
            sightings.credit(credit);
        }
    }
}
