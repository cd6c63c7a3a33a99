package org.pvsbench.level.mesh;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.io.BadInputException;
import org.pvsbench.scene.BackFaces;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.Triangles;
import org.pvsbench.trace.Tracer;

/**
 * Chooses view cells for a mesh that has none. Places are tried in front of random triangles, and the best are those
 * that have room and see the fronts of many different things, which the inside of a solid does not.
 */
final class OpenCells {
    private static final int CELL_COUNT = 3;
    private static final int PLACES_TRIED = 256;
    private static final int PROBES = 256;
    private static final long SEED = 1;

    /** Half a cell's edge, as a share of the distance to the nearest surface that a probe met. */
    private static final double HALF_SIZE = 0.25;

    /** A cell's corners are rounded to so many digits of its size. */
    private static final int DIGITS = 6;

    private final Triangles triangles;
    private final Tracer tracer;
    private final Random random = new Random(SEED);

    /** @param room the distance to the nearest surface */
    private record Place(Vector3dc center, double room, double merit) {}

    private OpenCells(Triangles triangles) {
        this.triangles = triangles;
        this.tracer = new Tracer(new Mesh(triangles, List.of(), BackFaces.TWO_SIDED));
    }

    /** The lines of a {@code .cells} file. */
    static String choose(String file, Triangles triangles) {
        List<Place> chosen = new ArrayList<>();
        for (Place place : new OpenCells(triangles).bestFirst()) {
            if (chosen.size() < CELL_COUNT && chosen.stream().allMatch(other -> areApart(place, other))) {
                chosen.add(place);
            }
        }
        if (chosen.isEmpty()) {
            throw new BadInputException(file + ": no open space was found for a view cell; give some with --cells");
        }
        return chosen.stream().map(OpenCells::line).collect(Collectors.joining());
    }

    private static boolean areApart(Place first, Place second) {
        return first.center().distance(second.center()) > first.room() + second.room();
    }

    private static String line(Place place) {
        double half = HALF_SIZE * place.room();
        int decimals = DIGITS - (int) Math.ceil(Math.log10(half));
        return Stream.of(-half, half)
                .map(offset -> new Vector3d(offset).add(place.center()))
                .flatMap(corner -> Stream.of(corner.x, corner.y, corner.z))
                .map(value -> BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_EVEN))
                .map(value -> value.stripTrailingZeros().toPlainString())
                .collect(Collectors.joining(" ", "box ", "\n"));
    }

    private List<Place> bestFirst() {
        List<Place> places = new ArrayList<>();
        for (int attempt = 0; attempt < PLACES_TRIED; attempt++) {
            inFrontOf(random.nextInt(triangles.count())).flatMap(this::probe).ifPresent(places::add);
        }
        places.sort(Comparator.comparingDouble(Place::merit).reversed());
        return places;
    }

    /** Somewhere between the triangle and what it faces; if that is the sky, a few times its own size away. */
    private Optional<Vector3dc> inFrontOf(int triangle) {
        double size = Math.sqrt(triangles.area(triangle));
        if (size == 0) {
            return Optional.empty();
        }
        Vector3d normal = triangles.areaVector(triangle).normalize();
        Vector3d start = new Vector3d();
        for (int corner = 0; corner < 3; corner++) {
            start.fma(1.0 / 3, triangles.corner(triangle, corner, new Vector3d()));
        }
        start.fma(size / 1024, normal);
        double free = tracer.nearest(start, normal) == Tracer.NOTHING ? 2 * size : tracer.distance();
        return Optional.of(start.fma(free * (0.25 + random.nextDouble() / 2), normal));
    }

    private Optional<Place> probe(Vector3dc center) {
        Set<Integer> fronts = new HashSet<>();
        double room = Double.POSITIVE_INFINITY;
        for (int probe = 0; probe < PROBES; probe++) {
            Vector3d direction = new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
            int hit = tracer.nearest(center, direction.normalize());
            room = Math.min(room, tracer.distance());
            if (hit != Tracer.NOTHING && triangles.areaVector(hit).dot(direction) < 0) {
                fronts.add(hit);
            }
        }
        double objects =
                (double) fronts.stream().map(triangles::objectOf).distinct().count();
        return room > 0 && Double.isFinite(room)
                ? Optional.of(new Place(center, room, fronts.size() * objects * Math.sqrt(room)))
                : Optional.empty();
    }
}
