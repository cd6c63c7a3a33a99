package org.pvsbench.proof.chain;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Winding;
import org.pvsbench.scene.Portal;
import org.pvsbench.scene.PortalGraph;

/** Rows of tilted portals along the x axis, in which portal i leads from cell i to cell i + 1. */
final class RandomChains {
    private static final double SPACING = 100;

    private RandomChains() {}

    /** Each portal lies up to {@code scatter} off the axis. */
    static PortalGraph scattered(long seed, int portals, double scatter) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Winding> windings = new ArrayList<>();
        for (int i = 0; i < portals; i++) {
            windings.add(polygon(
                    random,
                    new Vector3d(
                            SPACING * i, random.nextDouble(-scatter, scatter), random.nextDouble(-scatter, scatter))));
        }
        return of(windings);
    }

    /** The x axis passes every portal just {@code clearance} inside one edge; then all is turned and moved. */
    static PortalGraph grazedByOneLine(long seed, int portals, double clearance, Vector3dc shift) {
        SplittableRandom random = new SplittableRandom(seed);
        Quaterniond turn =
                new Quaterniond().rotateXYZ(random.nextDouble(6), random.nextDouble(6), random.nextDouble(6));
        List<Winding> windings = new ArrayList<>();
        for (int i = 0; i < portals; i++) {
            Winding polygon = polygon(random, new Vector3d());
            Vector3d grazed = polygon.point(0)
                    .lerp(polygon.point(1), 0.5)
                    .fma(clearance, polygon.edgePlanes().get(0).normal());
            double x = SPACING * i;
            windings.add(Winding.of(polygon.points().stream()
                    .map(point -> point.sub(grazed).add(x, 0, 0).rotate(turn).add(shift))
                    .toList()));
        }
        return of(windings);
    }

    static PortalGraph of(List<Winding> windings) {
        List<Portal> portals = new ArrayList<>();
        for (Winding winding : windings) {
            portals.add(Portal.between(portals.size(), portals.size() + 1, winding));
        }
        return new PortalGraph(portals.size() + 1, portals);
    }

    private static Winding polygon(SplittableRandom random, Vector3d center) {
        Plane plane =
                Plane.through(center, new Vector3d(1, random.nextDouble(-0.6, 0.6), random.nextDouble(-0.6, 0.6)));
        Vector3d u = plane.tangent().rotateAxis(random.nextDouble(2 * Math.PI), plane.nx(), plane.ny(), plane.nz());
        Vector3d v = plane.normal().cross(u).mul(random.nextDouble(8, 30));
        u.mul(random.nextDouble(20, 45));
        int corners = random.nextInt(3, 7);
        List<Vector3d> points = new ArrayList<>();
        for (int corner = 0; corner < corners; corner++) {
            double angle = 2 * Math.PI * corner / corners;
            points.add(new Vector3d(center).fma(StrictMath.cos(angle), u).fma(StrictMath.sin(angle), v));
        }
        return Winding.of(points);
    }
}
