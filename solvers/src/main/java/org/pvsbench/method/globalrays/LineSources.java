package org.pvsbench.method.globalrays;

import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.pvsbench.sampling.CellRays;
import org.pvsbench.sampling.Lookout;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.MeshWitness;
import org.pvsbench.scene.Triangles;
import org.pvsbench.trace.Tracer;

/** One thread's maker of lines, in the five ways of the paper. */
final class LineSources {
    enum Source {
        THROUGH_CELL,
        OFF_SURFACE,
        CELL_TO_SURFACE,
        BOTH_ENDS_MOVED,
        PAST_SILHOUETTE
    }

    /** A line off a surface begins this share of its triangle's size away, so that it does not hit it at once. */
    private static final double LIFT = 0x1p-10;

    private static final int SILHOUETTE_STEPS = 6;

    private final Triangles triangles;
    private final List<CellRays> cells;
    private final List<MeshWitness> fruitful;
    private final LineCaster caster;
    private final Lookout lookout;
    private final Vector3d start = new Vector3d();
    private final Vector3d end = new Vector3d();
    private final Vector3d direction = new Vector3d();
    private final Vector3d offset = new Vector3d();
    private final Vector3d corner = new Vector3d();

    /** @param fruitful changes only between rounds */
    LineSources(Mesh mesh, List<CellRays> cells, List<MeshWitness> fruitful, LineCaster caster, Lookout lookout) {
        triangles = mesh.triangles();
        this.cells = cells;
        this.fruitful = fruitful;
        this.caster = caster;
        this.lookout = lookout;
    }

    /** Casts this many lines, and returns how many new pairs they found. */
    int cast(Source source, int count) {
        int gainBefore = caster.gain();
        SplittableRandom random = lookout.random();
        boolean canDraw = source.compareTo(Source.BOTH_ENDS_MOVED) < 0 ? triangles.count() > 0 : !fruitful.isEmpty();
        for (int left = count; left > 0; left--) {
            switch (canDraw ? source : Source.THROUGH_CELL) {
                case THROUGH_CELL -> throughCell(random);
                case OFF_SURFACE -> offSurface(random);
                case CELL_TO_SURFACE -> cellToSurface(random);
                case BOTH_ENDS_MOVED -> moveBothEnds(random);
                case PAST_SILHOUETTE -> left -= seekSilhouette(Math.min(left, SILHOUETTE_STEPS), random) - 1;
            }
        }
        return caster.gain() - gainBefore;
    }

    private void throughCell(SplittableRandom random) {
        int viewer = startAnywhere(random);
        caster.cast(viewer, start, cells.get(viewer).direction(random.nextDouble(), random.nextDouble(), direction));
    }

    private void offSurface(SplittableRandom random) {
        double size = endAnywhere(random);
        inBall(random, direction);
        caster.cast(LineCaster.NO_CELL, start.set(end).fma(LIFT * size, direction), direction);
    }

    private void cellToSurface(SplittableRandom random) {
        int viewer = startAnywhere(random);
        endAnywhere(random);
        caster.cast(viewer, start, end.sub(start, direction));
    }

    private void moveBothEnds(SplittableRandom random) {
        MeshWitness line = recentLine(random);
        double size = endAt(line.triangle(), line.u(), line.v());
        cells.get(line.viewer()).startNear(line.start(), random.nextDouble(), random, start);
        caster.cast(line.viewer(), start, end.fma(size, inBall(random, offset)).sub(start, direction));
    }

    /** Swings the end aside, twice as far each time, until it misses the object. Then halves back towards its outline. */
    private int seekSilhouette(int steps, SplittableRandom random) {
        MeshWitness line = recentLine(random);
        int object = triangles.objectOf(line.triangle());
        inBall(random, offset).mul(endAt(line.triangle(), line.u(), line.v()));
        double hits = 0;
        double misses = Double.POSITIVE_INFINITY;
        for (int step = 0; step < steps; step++) {
            double swing = Double.isInfinite(misses) ? Math.max(1, 2 * hits) : (hits + misses) / 2;
            end.sub(line.start(), direction).fma(swing, offset);
            int ahead = caster.cast(line.viewer(), line.start(), direction);
            if (ahead != Tracer.NOTHING && triangles.objectOf(ahead) == object) {
                hits = swing;
            } else {
                misses = swing;
            }
        }
        return steps;
    }

    /** Later lines are likelier, since the earlier ones have had their turns. */
    private MeshWitness recentLine(SplittableRandom random) {
        double age = random.nextDouble();
        return fruitful.get(fruitful.size() - 1 - (int) (age * age * fruitful.size()));
    }

    private int startAnywhere(SplittableRandom random) {
        int viewer = random.nextInt(cells.size());
        cells.get(viewer).start(random.nextDouble(), random.nextDouble(), random.nextDouble(), start);
        return viewer;
    }

    private double endAnywhere(SplittableRandom random) {
        double first = random.nextDouble();
        double second = random.nextDouble();
        return endAt(random.nextInt(triangles.count()), Math.min(first, second), Math.abs(first - second));
    }

    /** Sets the end, and returns how far it is from the triangle's farthest corner. */
    private double endAt(int triangle, double u, double v) {
        triangles.corner(triangle, 0, end).mul(1 - u - v);
        end.fma(u, triangles.corner(triangle, 1, corner)).fma(v, triangles.corner(triangle, 2, corner));
        double size = 0;
        for (int i = 0; i < 3; i++) {
            size = Math.max(size, triangles.corner(triangle, i, corner).distanceSquared(end));
        }
        return Math.sqrt(size);
    }

    private static Vector3d inBall(SplittableRandom random, Vector3d dest) {
        do {
            dest.set(random.nextDouble(), random.nextDouble(), random.nextDouble())
                    .mul(2)
                    .sub(1, 1, 1);
        } while (dest.lengthSquared() > 1);
        return dest;
    }
}
