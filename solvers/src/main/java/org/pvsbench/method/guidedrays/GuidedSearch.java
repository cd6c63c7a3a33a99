package org.pvsbench.method.guidedrays;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.pvsbench.generator.Context;
import org.pvsbench.generator.Settings;
import org.pvsbench.sampling.CellRays;
import org.pvsbench.sampling.EvenPoints;
import org.pvsbench.sampling.Lookout;
import org.pvsbench.sampling.TriangleSightings;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.MeshWitness;

/** The guided search of one view cell, in passes through its stages. */
public final class GuidedSearch {
    /** A pass seeds and aims with this share of all the rays, within the next two bounds. */
    private static final int PASSES = 12;

    private static final int FEWEST_PASS_RAYS = 1 << 15;
    private static final int MOST_PASS_RAYS_PER_TRIANGLE = 4;

    /** A tiny mesh needs fewer than the fewest. */
    private static final int AMPLE_RAYS_PER_TRIANGLE = 256;

    /** Aimed rays find so much more that, where they are on, seeds get only one part in this many of a pass. */
    private static final int AIMED_PER_SEED = 8;

    private static final int SEEDS_PER_ITEM = 512;
    private static final int BORDERS_PER_ITEM = 16;
    private static final int MOST_ITEMS = 256;

    private final Mesh mesh;
    private final int viewer;
    private final Settings settings;
    private final TriangleSightings sightings;
    private final CellRays cell;
    private final List<Seeder> seeders;
    private final List<BorderRays> borderRays;

    /** In the order found. Those from {@code bordered} on are the queue of step 2. */
    private final List<MeshWitness> found = new ArrayList<>();

    private int bordered;
    private int seeded;
    private long budget;

    private record Seeder(Lookout lookout, EvenPoints numbers) {}

    GuidedSearch(Mesh mesh, int viewer, Settings settings, TriangleSightings sightings) {
        this.mesh = mesh;
        this.viewer = viewer;
        this.settings = settings;
        this.sightings = sightings;
        cell = new CellRays(mesh.cells().get(viewer));
        long seed = sightings.nextSeed();
        seeders = sightings.workers(lookout -> new Seeder(lookout, new EvenPoints(5, seed)));
        borderRays = sightings.workers(lookout -> new BorderRays(mesh.triangles(), cell, settings, lookout));
    }

    /**
     * A witness for each triangle that the search finds with its default settings and at most these rays. It uses all
     * the context's threads, gives the same on any number of them, and reports no progress.
     */
    public static List<MeshWitness> witnesses(Mesh mesh, int viewer, int rays, Context context) {
        Settings defaults = Settings.of(GuidedRays.PARAMETERS, Map.of());
        List<MeshWitness> found = new ArrayList<>();
        TriangleSightings.ofOneSearch(
                mesh,
                context,
                sightings -> found.addAll(new GuidedSearch(mesh, viewer, defaults, sightings).run(rays)));
        return found;
    }

    List<MeshWitness> run(int rays) {
        budget = rays;
        long passRays = raysPerPass(rays);
        int segments = settings.get(GuidedRays.AIMED);
        int patience = settings.get(GuidedRays.PATIENCE);
        AimPlan plan = segments > 0 ? new AimPlan(mesh, viewer, segments, sightings) : null;
        for (int idlePasses = 0; idlePasses < patience && raysLeft() > 0; ) {
            int foundBefore = found.size();
            seed((int)
                    Math.min(raysLeft(), plan == null || found.isEmpty() ? passRays : passRays / AIMED_PER_SEED + 1));
            followBorders();
            if (plan != null) {
                found.addAll(plan.aim(found, Math.min(raysLeft(), passRays), raysLeft()));
            }
            idlePasses = found.size() == foundBefore ? idlePasses + 1 : 0;
        }
        return found;
    }

    private long raysPerPass(int rays) {
        long triangles = mesh.triangles().count() + 1L;
        long enoughToJudgeBy = Math.min(FEWEST_PASS_RAYS, AMPLE_RAYS_PER_TRIANGLE * triangles);
        return Math.max(
                Math.min(rays / 4 + 1, enoughToJudgeBy),
                Math.min(rays / PASSES, MOST_PASS_RAYS_PER_TRIANGLE * triangles));
    }

    private long raysLeft() {
        return budget - sightings.samples();
    }

    private void seed(int count) {
        int first = seeded;
        seeded += count;
        found.addAll(sightings.round((count - 1) / SEEDS_PER_ITEM + 1, seeders, (seeder, item) -> {
            int from = item * SEEDS_PER_ITEM;
            seeder.numbers().seek(first + from);
            for (int i = from; i < Math.min(count, from + SEEDS_PER_ITEM); i++) {
                castSeed(seeder.lookout(), seeder.numbers().next(), i % 3);
            }
        }));
    }

    /** Starts on that face across the given edge through which the direction leaves. */
    private void castSeed(Lookout lookout, double[] numbers, int edge) {
        Vector3d direction = cell.direction(numbers[3], numbers[4], new Vector3d());
        numbers[edge] = direction.dot(cell.edge(edge)) > 0 ? 1 : 0;
        lookout.cast(viewer, cell.start(numbers[0], numbers[1], numbers[2], new Vector3d()), direction);
    }

    private void followBorders() {
        long mostRays = borderRays.get(0).mostRaysForOneTriangle();
        while (mostRays > 0 && bordered < found.size() && raysLeft() >= mostRays) {
            int count = (int)
                    Math.min(Math.min(found.size() - bordered, MOST_ITEMS * BORDERS_PER_ITEM), raysLeft() / mostRays);
            List<MeshWitness> batch = List.copyOf(found.subList(bordered, bordered + count));
            bordered += count;
            found.addAll(sightings.round(
                    (count - 1) / BORDERS_PER_ITEM + 1,
                    borderRays,
                    (rays, item) -> batch.subList(
                                    item * BORDERS_PER_ITEM, Math.min(count, (item + 1) * BORDERS_PER_ITEM))
                            .forEach(rays::castAround)));
        }
    }
}
