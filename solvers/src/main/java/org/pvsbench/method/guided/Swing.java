package org.pvsbench.method.guided;

import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Winding;
import org.pvsbench.lines.Exit;

/**
 * Swings a known line so that it leaves by another portal. It holds one end still and finds the part of the other end's
 * portal that shows through those between. If none does, it holds the corner that came nearest, and looks back.
 */
final class Swing {
    /** Of the way to a window's centre, the share by which points on its edge are drawn in. */
    private static final double INWARD = 1e-4;

    /** A point on the first portal. */
    final Vector3d start = new Vector3d();

    /** A point on the last portal. */
    final Vector3d end = new Vector3d();

    private final SplittableRandom random;

    Swing(SplittableRandom random) {
        this.random = random;
    }

    void aimAtRandom(Exit first, Exit last) {
        pickPoint(first.window(), start);
        pickPoint(last.window(), end);
    }

    /**
     * Aims from {@code chain[first]}, which the known line meets at {@code crossing}, back along the chain as far as
     * {@code chain[rim]}, and out by {@code exit}. A line that misses one of those is still worth a walk: the edge that it
     * missed often borders another portal.
     */
    void aim(Vector3dc crossing, Exit[] chain, int rim, int first, Exit exit) {
        pickPoint(chain[first].window(), start);
        start.lerp(crossing, random.nextDouble());
        if (exit.plane().distance(start) >= 0) {
            start.set(crossing);
        }
        if (!look(start, chain, rim, first, exit.window(), end)) {
            look(end, chain, rim, first, chain[first].window(), start);
        }
    }

    /** Sets {@code point} in the part of the window that shows, or if none does, to the corner that missed by least. */
    private boolean look(Vector3dc eye, Exit[] chain, int from, int to, Winding window, Vector3d point) {
        Winding part = window;
        for (int step = from; step < to; step++) {
            Exit exit = chain[step];
            for (Plane edge : exit.edges()) {
                Plane side = sideOfView(eye, exit.plane(), edge);
                Winding rest = part.clip(side, 0);
                if (rest == null) {
                    point.set(part.point(foremostCorner(part, side))).lerp(part.center(), INWARD);
                    return false;
                }
                part = rest;
            }
        }
        pickPoint(part, point);
        return true;
    }

    /** The plane through the eye and the line in which the two planes meet. Its normal is not of unit length. */
    private static Plane sideOfView(Vector3dc eye, Plane portal, Plane edge) {
        double height = portal.distance(eye);
        double a = height < 0 ? edge.distance(eye) : -edge.distance(eye);
        double b = Math.abs(height);
        return new Plane(
                a * portal.nx() + b * edge.nx(),
                a * portal.ny() + b * edge.ny(),
                a * portal.nz() + b * edge.nz(),
                a * portal.offset() + b * edge.offset());
    }

    private static int foremostCorner(Winding winding, Plane plane) {
        int foremost = 0;
        for (int corner = 1; corner < winding.size(); corner++) {
            if (plane.distance(winding.point(corner)) > plane.distance(winding.point(foremost))) {
                foremost = corner;
            }
        }
        return foremost;
    }

    /** Lines that are hard to find pass close to edges and corners, so points are denser there. */
    private void pickPoint(Winding window, Vector3d point) {
        int corner = random.nextInt(window.size());
        int next = corner + 1 == window.size() ? 0 : corner + 1;
        double inward = random.nextDouble();
        point.set(window.x(corner), window.y(corner), window.z(corner))
                .lerp(window.point(next), random.nextDouble())
                .lerp(window.center(), INWARD + inward * inward * inward / 2);
    }
}
