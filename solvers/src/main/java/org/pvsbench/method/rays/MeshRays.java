package org.pvsbench.method.rays;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.sampling.CellRays;
import org.pvsbench.sampling.Lookout;
import org.pvsbench.sampling.SphereDirections;
import org.pvsbench.sampling.TriangleSightings;

/** Casts the uniform rays of one view cell. Each point shifts a Fibonacci lattice of directions at random. */
final class MeshRays {
    private static final int RAYS_PER_ITEM = 1024;

    private final CellRays cell;
    private final int viewer;
    private final int rays;

    MeshRays(CellRays cell, int viewer, int rays) {
        this.cell = cell;
        this.viewer = viewer;
        this.rays = rays;
    }

    void castFrom(List<Vector3dc> points, TriangleSightings sightings) {
        int itemsPerPoint = (rays - 1) / RAYS_PER_ITEM + 1;
        sightings.forEach(
                points.size() * itemsPerPoint,
                sightings.workers(lookout -> lookout),
                (lookout, item) ->
                        cast(lookout, points.get(item / itemsPerPoint), item % itemsPerPoint * RAYS_PER_ITEM));
    }

    private void cast(Lookout lookout, Vector3dc point, int firstRay) {
        double rise = lookout.random().nextDouble();
        double turn = lookout.random().nextDouble();
        Vector3d direction = new Vector3d();
        for (int ray = firstRay; ray < Math.min(rays, firstRay + RAYS_PER_ITEM); ray++) {
            double turns = turn + ray * SphereDirections.GOLDEN_TURN;
            lookout.cast(viewer, point, cell.direction((ray + rise) / rays, turns - Math.floor(turns), direction));
        }
    }
}
