package org.pvsbench.level.partition;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Side;
import org.pvsbench.geometry.Winding;

/**
 * A polygon parted by a convex hole in its plane.
 *
 * @param inside null if the hole misses the polygon, which then stays whole
 * @param outside the rest, in convex pieces
 */
public record Cutout(@Nullable Winding inside, List<Winding> outside) {
    /** {@code hole} holds the planes of its edges, facing inwards. No strip narrower than the tolerance is cut off. */
    public static Cutout of(Winding polygon, List<Plane> hole, double tolerance) {
        List<Winding> outside = new ArrayList<>();
        Winding inside = polygon;
        for (Plane edge : hole) {
            Side side = inside.side(edge, tolerance);
            if (side == Side.BACK) {
                return new Cutout(null, List.of(polygon));
            }
            if (side == Side.BOTH) {
                Winding.Split split = inside.split(edge, tolerance);
                outside.add(Objects.requireNonNull(split.back()));
                inside = Objects.requireNonNull(split.front());
            }
        }
        return new Cutout(inside, outside);
    }
}
