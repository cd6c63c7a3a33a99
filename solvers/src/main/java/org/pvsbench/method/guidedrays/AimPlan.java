package org.pvsbench.method.guidedrays;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.sampling.TriangleSightings;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.MeshWitness;
import org.pvsbench.scene.Triangles;
import org.pvsbench.trace.TriangleTree;

/**
 * Shares out the tries of a pass among the unseen triangles. Most of those are hidden, and the visible ones tend to lie
 * beside triangles already seen. So each has a <i>kind</i>: how far it is from a seen one in the order of the tree, and
 * whether it faces the cell. A kind gets tries by how often its recent ones succeeded.
 */
final class AimPlan {
    private static final int GAP_CLASSES = 12;
    private static final int KINDS = 2 * GAP_CLASSES;
    private static final int SEEN = -1;

    private static final int TRIES_PER_ITEM = 512;
    private static final int MOST_ITEMS = 1024;

    /** How much of a kind's record is kept from one pass to the next. */
    private static final double MEMORY = 0.5;

    private final int viewer;
    private final int segments;
    private final TriangleSightings sightings;
    private final List<AimedRays> aimedRays;
    private final double[] tries = new double[KINDS];
    private final double[] successes = new double[KINDS];
    private double raysPerTry;

    // These four are indexed by place in the order of the tree.
    private final int[] order;
    private final boolean[] facesCell;
    private final byte[] kinds;
    private final int[] nearestSeen;

    /** By triangle: its index in the list of witnesses, if it is seen, and else its kind. */
    private final int[] noted;

    private int notedCount;

    AimPlan(Mesh mesh, int viewer, int segments, TriangleSightings sightings) {
        this.viewer = viewer;
        this.segments = segments;
        this.sightings = sightings;
        raysPerTry = segments;
        aimedRays = sightings.workers(lookout -> new AimedRays(mesh, viewer, segments, lookout));
        IntStream.Builder inOrder = IntStream.builder();
        TriangleTree.of(mesh.triangles()).forEachTriangle(TriangleTree.ROOT, inOrder);
        order = inOrder.build().toArray();
        facesCell = new boolean[order.length];
        Vector3dc centre = mesh.cells().get(viewer).center();
        for (int place = 0; place < order.length; place++) {
            facesCell[place] = faces(mesh.triangles(), order[place], centre);
        }
        kinds = new byte[order.length];
        nearestSeen = new int[order.length];
        noted = new int[mesh.triangles().count()];
    }

    /** Spends about {@code rays}, and never more than {@code mostRays}. Returns the new witnesses. */
    List<MeshWitness> aim(List<MeshWitness> found, long rays, long mostRays) {
        for (; notedCount < found.size(); notedCount++) {
            noted[found.get(notedCount).triangle()] = notedCount;
        }
        int tryCount = (int) Math.min(rays / raysPerTry, (double) mostRays / segments);
        int[] places = placesToTry(triesForEachKind(classify(), tryCount), tryCount);
        long samplesBefore = sightings.samples();
        int itemCount = Math.min(MOST_ITEMS, places.length / TRIES_PER_ITEM + 1);
        List<MeshWitness> fresh = sightings.round(itemCount, aimedRays, (aimer, item) -> {
            int end = (int) ((item + 1L) * places.length / itemCount);
            for (int i = (int) ((long) item * places.length / itemCount); i < end; i++) {
                int neighbour = nearestSeen[places[i]];
                aimer.tryToSee(order[places[i]], neighbour < 0 ? null : found.get(noted[order[neighbour]]));
            }
        });
        fresh.forEach(witness -> successes[noted[witness.triangle()]]++);
        raysPerTry = Math.max(1, (sightings.samples() - samplesBefore + 1.0) / (places.length + 1));
        return fresh;
    }

    /** Sets {@code nearestSeen} and {@code kinds}, and counts the triangles of each kind. */
    private int[] classify() {
        int before = -1;
        for (int place = 0; place < order.length; place++) {
            before = sightings.isSeen(viewer, order[place]) ? place : before;
            nearestSeen[place] = before;
        }
        int[] counts = new int[KINDS];
        int after = -1;
        for (int place = order.length - 1; place >= 0; place--) {
            if (nearestSeen[place] == place) {
                after = place;
                kinds[place] = SEEN;
                continue;
            }
            if (nearestSeen[place] < 0 || (after >= 0 && after - place < place - nearestSeen[place])) {
                nearestSeen[place] = after;
            }
            int gap = nearestSeen[place] < 0 ? Integer.MAX_VALUE : Math.abs(nearestSeen[place] - place);
            int gapClass = Math.min(GAP_CLASSES - 1, Integer.SIZE - 1 - Integer.numberOfLeadingZeros(gap));
            kinds[place] = (byte) (2 * gapClass + (facesCell[place] ? 0 : 1));
            counts[kinds[place]]++;
        }
        return counts;
    }

    /** The tries for one triangle of each kind, which need not be whole. */
    private double[] triesForEachKind(int[] counts, int tryCount) {
        double[] weights = new double[KINDS];
        double total = 0;
        for (int kind = 0; kind < KINDS; kind++) {
            tries[kind] *= MEMORY;
            successes[kind] *= MEMORY;
            // Before any is tried, a kind is taken to be half as promising as the one that is twice as near.
            double rate = (successes[kind] + 1) / (tries[kind] + (2 << (kind / 2)));
            // Less than in proportion, since a kind yields less the more it is tried.
            weights[kind] = StrictMath.pow(rate, 0.75);
            total += weights[kind] * counts[kind];
        }
        double scale = total > 0 ? tryCount / total : 0;
        return Arrays.stream(weights).map(weight -> weight * scale).toArray();
    }

    /** Lists a place once for each try. Fractions of a try are carried on from one triangle to the next. */
    private int[] placesToTry(double[] triesPerTriangle, int tryCount) {
        int[] places = new int[tryCount];
        int count = 0;
        double owed = new SplittableRandom(sightings.nextSeed()).nextDouble();
        for (int place = 0; place < order.length; place++) {
            int kind = kinds[place];
            if (kind != SEEN) {
                noted[order[place]] = kind;
                for (owed += triesPerTriangle[kind]; owed >= 1 && count < tryCount; owed--) {
                    places[count++] = place;
                    tries[kind]++;
                }
            }
        }
        return Arrays.copyOf(places, count);
    }

    private static boolean faces(Triangles triangles, int triangle, Vector3dc point) {
        Vector3d apex = triangles.corner(triangle, 0, new Vector3d());
        Vector3d normal = triangles.corner(triangle, 1, new Vector3d()).sub(apex);
        normal.cross(triangles.corner(triangle, 2, new Vector3d()).sub(apex));
        return normal.dot(apex.sub(point)) < 0;
    }
}
