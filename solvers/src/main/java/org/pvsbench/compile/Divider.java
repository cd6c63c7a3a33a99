package org.pvsbench.compile;

import java.util.List;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Side;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.geometry.Winding;

/**
 * A polygon that must end up on a plane of the tree.
 *
 * @param plane faces along its largest axis, so that polygons in one plane have equal planes
 * @param center the middle of the polygon's box
 * @param reach half the size of that box
 */
record Divider(Rank rank, Winding winding, Plane plane, double area, Vector3dc center, Vector3dc reach) {
    /** A region is cut by all dividers of one rank before any of the next. */
    enum Rank {
        HINT,
        WALL,
        /** The far sides of sky, which should not cut up the rooms. */
        BEHIND_SKY,
        /** Cuts a cell into open and solid leaves. */
        DETAIL
    }

    static Divider of(Rank rank, Winding winding, Plane plane) {
        Vector3d normal = plane.normal();
        Plane facing = normal.get(normal.maxComponent()) > 0 ? plane : plane.flipped();
        // Adding zero turns -0.0, which a record tells from 0.0, into 0.0.
        Plane canonical = new Plane(facing.nx() + 0.0, facing.ny() + 0.0, facing.nz() + 0.0, facing.offset() + 0.0);
        Box box = winding.bounds();
        return new Divider(
                rank,
                winding,
                canonical,
                winding.area(),
                box.center(),
                box.size().mul(0.5));
    }

    static Divider of(Rank rank, Surface surface) {
        return of(rank, surface.winding(), surface.plane());
    }

    Side side(Plane splitter) {
        double distance = splitter.distance(center);
        double radius = Math.abs(splitter.nx()) * reach.x()
                + Math.abs(splitter.ny()) * reach.y()
                + Math.abs(splitter.nz()) * reach.z();
        if (Math.abs(distance) > radius + Tolerances.ON_PLANE) {
            return distance > 0 ? Side.FRONT : Side.BACK;
        }
        return plane.equals(splitter) ? Side.ON : winding.side(splitter, Tolerances.ON_PLANE);
    }

    /** Adds this divider's parts to the lists of their sides. One that lies in the splitter is used up. */
    void sortInto(Plane splitter, List<Divider> front, List<Divider> back) {
        switch (side(splitter)) {
            case FRONT -> front.add(this);
            case BACK -> back.add(this);
            case BOTH -> {
                Winding.Split split = winding.split(splitter, Tolerances.ON_PLANE);
                front.add(of(rank, Objects.requireNonNull(split.front()), plane));
                back.add(of(rank, Objects.requireNonNull(split.back()), plane));
            }
            case ON -> {}
        }
    }
}
