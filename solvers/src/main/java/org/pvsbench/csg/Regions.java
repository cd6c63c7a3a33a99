package org.pvsbench.csg;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Side;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.geometry.Winding;
import org.pvsbench.level.partition.ConvexRegion;

/** What solid operations need to know of convex regions. */
public final class Regions {
    /** The cosine from which two planes may be one plane, rounded differently. */
    public static final double NEARLY_PARALLEL = 0.999;

    private Regions() {}

    /** The part of the box in front of all the half-spaces. */
    public static ConvexRegion within(Box box, List<Plane> halfSpaces) {
        return clip(ConvexRegion.of(box), halfSpaces);
    }

    /**
     * The part of one region's facet that lies in or on another region, or null if there is none. Nearly parallel planes
     * come last, when only the part that the two share is left to judge, so that both agree on whether their sides
     * coincide.
     *
     * @param gap how far beyond a nearly parallel side of the other region the facet still counts as on it
     */
    public static @Nullable Winding overlap(ConvexRegion.Facet facet, ConvexRegion other, double gap) {
        Vector3d normal = facet.plane().normal();
        Predicate<Plane> isParallel = side -> Math.abs(normal.dot(side.normal())) > NEARLY_PARALLEL;
        List<Plane> sides = new ArrayList<>(other.halfSpaces());
        sides.removeIf(isParallel);
        other.halfSpaces().stream().filter(isParallel).forEach(side -> sides.add(side.shifted(-gap)));
        Winding shared = facet.polygon();
        for (int i = 0; i < sides.size() && shared != null; i++) {
            shared = shared.clip(sides.get(i), Tolerances.ON_PLANE);
        }
        return shared == null || shared.area() == 0 ? null : shared;
    }

    /** The part of the region in front of all the half-spaces. */
    public static ConvexRegion clip(ConvexRegion region, List<Plane> halfSpaces) {
        ConvexRegion rest = region;
        for (int i = 0; i < halfSpaces.size() && !rest.isEmpty(); i++) {
            rest = rest.split(halfSpaces.get(i)).front();
        }
        return rest;
    }

    /** Whether all of the region lies within {@code thickness} of one of its sides. An empty region does. */
    public static boolean isThinnerThan(ConvexRegion region, double thickness) {
        return region.isEmpty()
                || region.halfSpaces().stream().anyMatch(side -> region.side(side, thickness) == Side.ON);
    }

    /**
     * A point well inside. It is not the centre, where the planes of a symmetric level meet: each corner has another
     * weight, from the golden ratio's sequence.
     */
    public static Vector3d innerPoint(ConvexRegion region) {
        Vector3d sum = new Vector3d();
        double total = 0;
        double weight = 1;
        for (Vector3dc corner : region.corners()) {
            weight = 1 + (weight + (Math.sqrt(5) - 1) / 2) % 1;
            sum.add(corner.mul(weight * weight, new Vector3d()));
            total += weight * weight;
        }
        return sum.div(total);
    }
}
