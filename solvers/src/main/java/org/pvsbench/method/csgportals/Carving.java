package org.pvsbench.method.csgportals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.pvsbench.csg.Regions;
import org.pvsbench.generator.Context;
import org.pvsbench.geometry.BoxIndex;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Side;
import org.pvsbench.geometry.Tolerances;
import org.pvsbench.geometry.Winding;
import org.pvsbench.level.partition.ConvexRegion;
import org.pvsbench.level.partition.ConvexRegion.Facet;
import org.pvsbench.scene.Solids;

/**
 * Applies solid operations to empty space that is held as convex volumes. An operation cuts only the volumes that it
 * overlaps, where a tree's plane cuts all that lies in its region; so the volumes are not the cells of any BSP.
 */
final class Carving {
    private static final double TOLERANCE = Tolerances.ON_PLANE;

    /** Units. A compiler may lose a wall that is about as thin as its tolerance, so such a wall is taken as open. */
    private static final double THINNEST_WALL = 4 * TOLERANCE;

    private final List<ConvexRegion> shapes = new ArrayList<>();
    private final BoxIndex index;

    /** For each operation, the volumes that it is the next to come near. The last list holds those that are finished. */
    private final List<List<Volume>> waiting = new ArrayList<>();

    private Carving(Solids solids, Context context) {
        ConvexRegion space = ConvexRegion.of(solids.bounds());
        List<Solids.Operation> operations = solids.operations();
        shapes.addAll(context.map(
                operations.size(), i -> Regions.clip(space, operations.get(i).halfSpaces())));
        sortFirstFills(operations);
        index = new BoxIndex(shapes.stream()
                .map(shape -> shape.bounds().grown(THINNEST_WALL))
                .toList());
        Stream.<List<Volume>>generate(ArrayList::new).limit(shapes.size() + 1L).forEach(waiting::add);
        schedule(new Volume(space, Solids.AIR), 0);
    }

    /** A run of fills may come in any order, and small ones cut less once the large ones have parted the space. */
    private void sortFirstFills(List<Solids.Operation> operations) {
        int first = (int)
                operations.stream().takeWhile(operation -> !operation.fills()).count();
        int fills = (int) operations.stream()
                .skip(first)
                .takeWhile(Solids.Operation::fills)
                .count();
        shapes.subList(first, first + fills)
                .sort(Comparator.comparingDouble(Carving::surfaceArea).reversed());
    }

    static List<Volume> volumesOf(Solids solids, Context context) {
        Carving carving = new Carving(solids, context);
        for (int step = 0; step < solids.operations().size(); step++) {
            context.checkCancelled();
            carving.apply(step, solids.operations().get(step));
        }
        return carving.waiting.get(solids.operations().size());
    }

    /** To hollow a solid out, fill it first: it then comes back as one volume, open to all of its medium that touch it. */
    private void apply(int step, Solids.Operation operation) {
        ConvexRegion shape = shapes.get(step);
        List<Volume> around = new ArrayList<>();
        for (Volume volume : waiting.set(step, List.of())) {
            fill(volume, shape, around);
        }
        if (!operation.fills() && !shape.isEmpty()) {
            Volume hollow = new Volume(shape, operation.medium());
            around.stream()
                    .filter(neighbour -> neighbour.medium().equals(hollow.medium()))
                    .forEach(neighbour -> connect(hollow, neighbour));
            around.add(hollow);
        }
        around.forEach(volume -> schedule(volume, step + 1));
    }

    /** Cuts off what lies outside each side of the shape in turn, and removes what is left. */
    private static void fill(Volume volume, ConvexRegion shape, List<Volume> outside) {
        List<Plane> sides = shape.halfSpaces();
        boolean apart = sides.stream().anyMatch(side -> volume.region().side(side, TOLERANCE) == Side.BACK);
        ConvexRegion shared = apart ? ConvexRegion.EMPTY : Regions.clip(volume.region(), sides);
        if (Regions.isThinnerThan(shared, TOLERANCE)) {
            outside.add(volume);
            return;
        }
        Volume inside = volume;
        for (Facet facet : smallestPortalFirst(shared, volume)) {
            if (inside.region().side(facet.plane(), TOLERANCE) == Side.BOTH) {
                Volume.Halves halves = inside.cut(facet.plane());
                outside.add(halves.back());
                inside = halves.front();
            }
        }
        inside.remove();
    }

    /** A cut along a side of the solid is portal wherever it reaches beyond that side. */
    private static List<Facet> smallestPortalFirst(ConvexRegion solid, Volume volume) {
        Map<Facet, Double> portalAreas = new HashMap<>();
        for (Facet facet : solid.facets()) {
            Winding section = volume.region().split(facet.plane()).section();
            portalAreas.put(
                    facet,
                    section == null ? 0 : section.area() - facet.polygon().area());
        }
        return solid.facets().stream()
                .sorted(Comparator.comparing(portalAreas::get))
                .toList();
    }

    private static double surfaceArea(ConvexRegion shape) {
        return shape.facets().stream()
                .mapToDouble(facet -> facet.polygon().area())
                .sum();
    }

    private static void connect(Volume hollow, Volume neighbour) {
        for (Facet facet : hollow.region().facets()) {
            Winding shared = Regions.overlap(facet, neighbour.region(), THINNEST_WALL);
            if (shared != null) {
                neighbour.open(hollow, shared, facet.plane());
            }
        }
    }

    private void schedule(Volume volume, int firstStep) {
        int next = Arrays.stream(index.meeting(volume.bounds()))
                .filter(step -> step >= firstStep)
                .findFirst()
                .orElse(shapes.size());
        waiting.get(next).add(volume);
    }
}
