package org.pvsbench.method.guidedrays;

import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.pvsbench.generator.Settings;
import org.pvsbench.sampling.CellRays;
import org.pvsbench.sampling.Lookout;
import org.pvsbench.scene.MeshWitness;
import org.pvsbench.scene.Triangles;

/** Casts rays just outside a visible triangle, where its neighbours lie, and whatever shows behind its outline. */
final class BorderRays {
    /** How far outside the aim lies, as a share of the way from the opposite corner. */
    private static final double OUTSIDE = 0x1p-9;

    /** A ray that gets less than this share of the way to its aim was stopped by something else. */
    private static final double WELL_SHORT = 0.98;

    private final Triangles triangles;
    private final CellRays cell;
    private final Lookout lookout;
    private final int raysPerEdge;
    private final int otherStarts;
    private final Vector3d from = new Vector3d();
    private final Vector3d to = new Vector3d();
    private final Vector3d opposite = new Vector3d();
    private final Vector3d aim = new Vector3d();
    private final Vector3d start = new Vector3d();
    private final Vector3d direction = new Vector3d();

    BorderRays(Triangles triangles, CellRays cell, Settings settings, Lookout lookout) {
        this.triangles = triangles;
        this.cell = cell;
        this.lookout = lookout;
        raysPerEdge = settings.get(GuidedRays.BORDER);
        otherStarts = settings.get(GuidedRays.REVERSE);
    }

    long mostRaysForOneTriangle() {
        return 3L * raysPerEdge * (1 + otherStarts);
    }

    void castAround(MeshWitness seen) {
        for (int edge = 0; edge < 3; edge++) {
            triangles.corner(seen.triangle(), edge, from);
            triangles.corner(seen.triangle(), (edge + 1) % 3, to);
            triangles.corner(seen.triangle(), (edge + 2) % 3, opposite);
            for (int ray = 0; ray < raysPerEdge; ray++) {
                from.lerp(to, (ray + lookout.random().nextDouble()) / raysPerEdge, aim);
                opposite.lerp(aim, 1 + OUTSIDE, aim);
                start.set(seen.start());
                if (!reachesAim(seen.viewer())) {
                    castFromOtherStarts(seen.viewer());
                }
            }
        }
    }

    private void castFromOtherStarts(int viewer) {
        for (int i = 0; i < otherStarts; i++) {
            onBoundary(cell, lookout.random(), start);
            reachesAim(viewer);
        }
    }

    private boolean reachesAim(int viewer) {
        if (aim.sub(start, direction).lengthSquared() == 0) {
            return true;
        }
        lookout.cast(viewer, start, direction);
        double distance = lookout.tracer().distance();
        return distance >= WELL_SHORT && Double.isFinite(distance);
    }

    /** A point on a face of the cell, and more often on an edge or at a corner, which see farthest round things. */
    static Vector3d onBoundary(CellRays cell, SplittableRandom random, Vector3d dest) {
        int face = random.nextInt(3);
        return cell.start(share(random, face == 0), share(random, face == 1), share(random, face == 2), dest);
    }

    private static double share(SplittableRandom random, boolean atAnEnd) {
        double share = 2 * random.nextDouble() - 0.5;
        return atAnEnd ? Math.rint(Math.max(0, Math.min(1, share))) : share;
    }
}
