package org.pvsbench.method.csgportals;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pvsbench.csg.Regions;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Side;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.geometry.Winding;
import org.pvsbench.level.partition.ConvexRegion;

/** A convex piece of empty space, and its openings into others. It changes as operations cut up its neighbours. */
final class Volume {
    private final ConvexRegion region;
    private final Box bounds;
    private final String medium;
    private final List<Opening> openings = new ArrayList<>();
    private boolean gone;

    /** The winding and the plane face out of the volume that lists the opening. */
    record Opening(Volume beyond, Winding winding, Plane plane) {}

    /** The halves of a volume that was cut. */
    record Halves(Volume front, Volume back) {}

    Volume(ConvexRegion region, String medium) {
        this.medium = medium;
        this.region = region;
        bounds = Regions.bounds(region);
    }

    ConvexRegion region() {
        return region;
    }

    Box bounds() {
        return bounds;
    }

    String medium() {
        return medium;
    }

    List<Opening> openings() {
        return List.copyOf(openings);
    }

    boolean isGone() {
        return gone;
    }

    /** Opens this volume and another to each other. The plane faces into the other. */
    void open(Volume beyond, Winding winding, Plane plane) {
        openings.add(new Opening(beyond, winding, plane));
        beyond.openings.add(new Opening(this, winding.reversed(), plane.flipped()));
    }

    /** Takes the volume away, and so closes its openings. */
    void remove() {
        gone = true;
        for (Opening opening : openings) {
            opening.beyond().openings.removeIf(back -> back.beyond().gone);
        }
        openings.clear();
    }

    /** Replaces the volume by two that are open to each other, and that share out its openings. */
    Halves cut(Plane plane) {
        ConvexRegion.Split split = region.split(plane);
        Volume front = new Volume(split.front(), medium);
        Volume back = new Volume(split.back(), medium);
        for (Opening opening : openings) {
            Winding.Split parts = opening.winding().side(plane, Tolerances.ON_PLANE) == Side.ON
                    ? behind(opening, plane)
                    : opening.winding().split(plane, Tolerances.ON_PLANE);
            front.inherit(opening, parts.front());
            back.inherit(opening, parts.back());
        }
        if (split.section() != null) {
            back.open(front, split.section(), plane);
        }
        remove();
        return new Halves(front, back);
    }

    /** An opening that lies in the cutting plane belongs to the half that it faces away from. */
    private static Winding.Split behind(Opening opening, Plane plane) {
        return opening.plane().normal().dot(plane.normal()) < 0
                ? new Winding.Split(opening.winding(), null)
                : new Winding.Split(null, opening.winding());
    }

    private void inherit(Opening opening, @Nullable Winding part) {
        if (part != null) {
            open(opening.beyond(), part, opening.plane());
        }
    }
}
