package org.pvsbench.screen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Winding;
import org.pvsbench.lines.FlatPortals;
import org.pvsbench.lines.PortalWalk;
import org.pvsbench.scene.Cell;
import org.pvsbench.scene.Geometry;
import org.pvsbench.scene.Scene;

/**
 * Random places for cameras, uniform through the open space from which there is something to see. Some levels leave the
 * void around them open; it can be most of their volume, and its blank pictures would water down every figure.
 */
final class Viewpoints {
    /** Cells fill a fair share of their boxes, so this many misses in a row mean that there is no room. */
    private static final int MOST_MISSES = 100_000;

    private static final int PROBES = 32;

    /** A quarter, since under a sky that has no faces only the ground is left: somewhat less than half of the view. */
    private static final int PROBES_THAT_MUST_HIT = PROBES / 4;

    private final Geometry geometry;
    private final OpenSpace space;
    private final PortalWalk walk;
    private final SplittableRandom random;
    private final double[] volumeUpToCell;
    private double volume;

    private Viewpoints(Scene scene, SplittableRandom random) {
        this.random = random;
        geometry = scene.requireGeometry();
        space = new OpenSpace(geometry);
        walk = new PortalWalk(new FlatPortals(scene.graph()));
        volumeUpToCell = new double[geometry.cells().size()];
        for (int index = 0; index < volumeUpToCell.length; index++) {
            Cell cell = geometry.cells().get(index);
            Vector3d size = cell.bounds().size();
            volume += cell.sky() || cell.bounds().isEmpty() ? 0 : size.x * size.y * size.z;
            volumeUpToCell[index] = volume;
        }
    }

    /** Fewer than {@code count} only if the level has next to no such space. */
    static List<Vector3dc> draw(Scene scene, int count, SplittableRandom random) {
        return scene.requireGeometry().faces().isEmpty() ? List.of() : new Viewpoints(scene, random).draw(count);
    }

    /** A cell is drawn by the volume of its box, and a point of the box is kept if it is that cell's. */
    private List<Vector3dc> draw(int count) {
        List<Vector3dc> points = new ArrayList<>();
        for (int misses = 0; volume > 0 && points.size() < count && misses < MOST_MISSES; misses++) {
            int found = Arrays.binarySearch(volumeUpToCell, volume * random.nextDouble());
            int cell = found < 0 ? ~found : found;
            Box box = geometry.cells().get(cell).bounds();
            Vector3d point = box.size()
                    .mul(random.nextDouble(), random.nextDouble(), random.nextDouble())
                    .add(box.min());
            if (space.cellAt(point) == cell && hasSomethingToSee(cell, point)) {
                points.add(point);
                misses = 0;
            }
        }
        return points;
    }

    private boolean hasSomethingToSee(int cell, Vector3dc point) {
        int hits = 0;
        for (int probe = 0; probe < PROBES && hits < PROBES_THAT_MUST_HIT; probe++) {
            Vector3d direction =
                    new Vector3d(random.nextDouble(), random.nextDouble(), random.nextDouble()).sub(0.5, 0.5, 0.5);
            hits += hitsAFace(cell, point, direction) ? 1 : 0;
        }
        return hits == PROBES_THAT_MUST_HIT;
    }

    private boolean hitsAFace(int cell, Vector3dc from, Vector3dc direction) {
        int passed = walk.ray(cell, from.x(), from.y(), from.z(), direction.x(), direction.y(), direction.z());
        for (int step = passed; step >= 0; step--) {
            for (int face : geometry.cells().get(walk.cell(step)).faces()) {
                if (geometry.faces().get(face).polygons().stream()
                        .anyMatch(polygon -> hitsFront(polygon, from, direction))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean hitsFront(Winding polygon, Vector3dc from, Vector3dc direction) {
        for (int i = 2; i < polygon.size(); i++) {
            if (Intersectiond.intersectRayTriangleFront(
                            from, direction, polygon.point(0), polygon.point(i - 1), polygon.point(i), 0)
                    > 0) {
                return true;
            }
        }
        return false;
    }
}
