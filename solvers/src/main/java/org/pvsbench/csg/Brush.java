package org.pvsbench.csg;

import java.util.Collections;
import java.util.Set;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.io.BadInputException;
import org.pvsbench.io.SizeLimits;
import org.pvsbench.level.partition.ConvexRegion;

/**
 * A solid whose shape has been worked out and checked, and the material that it is made of.
 *
 * @param undrawn the half-spaces whose sides the game does not draw
 */
public record Brush(ConvexRegion region, Box bounds, Material material, Set<Plane> undrawn) {
    private static final double FAR = SizeLimits.MAX_COORDINATE;
    private static final ConvexRegion ALL_SPACE = ConvexRegion.of(new Box(-FAR, -FAR, -FAR, FAR, FAR, FAR));

    /** Throws {@link BadInputException}, with the cause alone, unless the solid is bounded and has a volume. */
    public static Brush of(Solid solid, Material material, Set<Plane> undrawn) {
        if (!solid.halfSpaces().stream().allMatch(side -> Double.isFinite(side.distance(1, 1, 1)))) {
            throw new BadInputException("a side of the solid has no direction, or no finite place");
        }
        ConvexRegion rough = Regions.clip(ALL_SPACE, solid.halfSpaces());
        if (Regions.isThinnerThan(rough, Tolerances.ON_PLANE)) {
            throw new BadInputException("the solid has no volume");
        }
        if (!Collections.disjoint(rough.halfSpaces(), ALL_SPACE.halfSpaces())) {
            throw new BadInputException("the solid is not closed, or reaches " + (long) FAR + " units from the origin");
        }
        // Corners cut from all of space have lost digits, so they are cut again from a box that just holds them.
        ConvexRegion region = Regions.within(rough.bounds().grown(1), solid.halfSpaces());
        return new Brush(region, region.bounds(), material, Set.copyOf(undrawn));
    }

    /** Good enough to tell a scale by. It is empty for a solid that is not closed. */
    static Box roughBounds(Solid solid) {
        ConvexRegion rough = Regions.clip(ALL_SPACE, solid.halfSpaces());
        return Collections.disjoint(rough.halfSpaces(), ALL_SPACE.halfSpaces()) ? rough.bounds() : Box.EMPTY;
    }

    public Brush madeOf(Material other) {
        return new Brush(region, bounds, other, undrawn);
    }

    /** Whether the point lies inside, or within {@code slack} outside each side. */
    public boolean contains(Vector3dc point, double slack) {
        return region.facets().stream().allMatch(facet -> facet.plane().distance(point) >= -slack);
    }
}
