package org.pvsbench.level.partition;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Side;
import org.pvsbench.geometry.Winding;

/** A bounded convex part of space, held as its facets. Cutting drops the planes that no longer bound it. */
public final class ConvexRegion {
    /** Units. Only the rounding of doubles is forgiven here, so that the thinnest cell keeps its shape. */
    static final double ROUNDING = 1e-6;

    public static final ConvexRegion EMPTY = new ConvexRegion(List.of(), Box.EMPTY);

    private final List<Facet> facets;
    private final Box enclosure;

    /** Both the plane and the polygon face inwards. */
    public record Facet(Plane plane, Winding polygon) {}

    /** The parts on each side of a plane, and the polygon between them, which has the plane's normal. */
    public record TwoSides(
            ConvexRegion front, ConvexRegion back, @Nullable Winding section) {}

    private ConvexRegion(List<Facet> facets, Box enclosure) {
        this.facets = List.copyOf(facets);
        this.enclosure = enclosure;
    }

    public static ConvexRegion of(Box box) {
        List<Plane> sides = box.halfSpaces();
        List<Facet> facets = new ArrayList<>();
        for (Plane side : sides) {
            Winding polygon = clip(Winding.covering(side, box), sides);
            if (polygon == null) {
                return EMPTY;
            }
            facets.add(new Facet(side, polygon));
        }
        return new ConvexRegion(facets, box);
    }

    public boolean isEmpty() {
        return facets.isEmpty();
    }

    public List<Facet> facets() {
        return facets;
    }

    public List<Plane> halfSpaces() {
        List<Plane> planes = new ArrayList<>(facets.size());
        for (Facet facet : facets) {
            planes.add(facet.plane());
        }
        return planes;
    }

    public Box bounds() {
        Box bounds = Box.EMPTY;
        for (Facet facet : facets) {
            bounds = bounds.union(facet.polygon().bounds());
        }
        return bounds;
    }

    /** Each corner once. */
    public List<Vector3dc> corners() {
        List<Vector3dc> corners = new ArrayList<>();
        for (Facet facet : facets) {
            for (Vector3dc point : facet.polygon().points()) {
                if (!isAmong(point, corners)) {
                    corners.add(point);
                }
            }
        }
        return corners;
    }

    public Side side(Plane plane, double tolerance) {
        Side side = Side.ON;
        for (Facet facet : facets) {
            Side here = facet.polygon().side(plane, tolerance);
            if (side == Side.ON) {
                side = here;
            } else if (here != Side.ON && here != side) {
                return Side.BOTH;
            }
        }
        return side;
    }

    public TwoSides split(Plane plane) {
        Side side = side(plane, ROUNDING);
        if (side != Side.BOTH) {
            return side == Side.BACK ? new TwoSides(EMPTY, this, null) : new TwoSides(this, EMPTY, null);
        }
        Winding section = clip(Winding.covering(plane, enclosure));
        ConvexRegion back = frontPart(plane.flipped(), section == null ? null : section.reversed());
        return new TwoSides(frontPart(plane, section), back, section);
    }

    /** The part of the polygon inside the region or on its boundary, or null if there is none. */
    public @Nullable Winding clip(Winding polygon) {
        return isEmpty() ? null : clip(polygon, halfSpaces());
    }

    private ConvexRegion frontPart(Plane plane, @Nullable Winding section) {
        List<Facet> kept = new ArrayList<>(facets.size() + 1);
        for (Facet facet : facets) {
            Winding polygon = facet.polygon().clip(plane, ROUNDING);
            if (polygon != null) {
                kept.add(new Facet(facet.plane(), polygon));
            }
        }
        if (section != null) {
            kept.add(new Facet(plane, section));
        }
        return new ConvexRegion(kept, enclosure);
    }

    private static @Nullable Winding clip(Winding polygon, List<Plane> halfSpaces) {
        Winding rest = polygon;
        for (int i = 0; i < halfSpaces.size() && rest != null; i++) {
            rest = rest.clip(halfSpaces.get(i), ROUNDING);
        }
        return rest;
    }

    private static boolean isAmong(Vector3dc point, List<Vector3dc> others) {
        for (Vector3dc other : others) {
            if (other.distanceSquared(point) <= ROUNDING * ROUNDING) {
                return true;
            }
        }
        return false;
    }
}
