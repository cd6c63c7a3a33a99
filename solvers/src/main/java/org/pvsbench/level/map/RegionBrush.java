package org.pvsbench.level.map;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.io.BadInputException;

/** The brush with which ericw-tools compiles part of a level: it is walled in, and the entities outside it go. */
final class RegionBrush {
    /** Units. */
    private static final double WALL_THICKNESS = 16;

    private RegionBrush() {}

    /** An {@code antiregion} brush needs no rule: it is solid, like any other. */
    static boolean isOne(Entity.Shape brush) {
        return !brush.sides().isEmpty()
                && brush.sides().stream()
                        .map(Entity.BrushSide::texture)
                        .allMatch(texture -> texture.endsWith("region") && !texture.endsWith("antiregion"));
    }

    static List<Entity> applied(List<Entity> entities) {
        List<Entity.Shape> regions = entities.stream()
                .flatMap(entity -> entity.brushes().stream())
                .filter(RegionBrush::isOne)
                .toList();
        if (regions.size() > 1) {
            throw new BadInputException(regions.get(1).place() + ": a second region brush; a level may have one");
        }
        return regions.isEmpty()
                ? entities
                : entities.stream()
                        .filter(entity -> !entity.isPoint() || holds(regions.get(0), entity))
                        .map(RegionBrush::withWalls)
                        .toList();
    }

    private static boolean holds(Entity.Shape region, Entity entity) {
        Vector3d origin = entity.vector("origin").orElse(new Vector3d());
        return region.sides().stream()
                .flatMap(side -> side.halfSpace().stream())
                .allMatch(inside -> inside.distance(origin) >= 0);
    }

    private static Entity withWalls(Entity entity) {
        return entity.withBrushes(entity.brushes().stream()
                .flatMap(brush -> isOne(brush) ? wallsAround(brush) : Stream.of(brush))
                .toList());
    }

    /** Each wall is the part of the grown region that lies beyond one side. */
    private static Stream<Entity.Shape> wallsAround(Entity.Shape region) {
        return region.sides().stream().map(side -> {
            List<Vector3dc> points = side.points();
            List<Entity.BrushSide> sides = new ArrayList<>();
            sides.add(new Entity.BrushSide(
                    side.place(), List.of(points.get(2), points.get(1), points.get(0)), side.texture(), side.flags()));
            region.sides().forEach(other -> sides.add(pushedOut(other, WALL_THICKNESS)));
            return new Entity.Shape(region.place(), sides);
        });
    }

    private static Entity.BrushSide pushedOut(Entity.BrushSide side, double distance) {
        Vector3d step =
                side.halfSpace().map(inside -> inside.normal().mul(-distance)).orElse(new Vector3d());
        return side.moved(point -> point.add(step, new Vector3d()));
    }
}
