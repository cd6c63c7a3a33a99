package org.pvsbench.sampling;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.joml.Vector3dc;
import org.pvsbench.matrix.MatrixBuilder;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.MeshWitness;
import org.pvsbench.trace.Tracer;

/**
 * One thread's way of looking at a mesh during a round of {@link TriangleSightings}. It credits a triangle only for a
 * segment that the tracer confirms. Every start must lie in the viewer's cell, as those of {@link CellRays} do.
 */
public final class Lookout {
    private final Tracer tracer;
    private final MatrixBuilder earlier;
    private final long triangleCount;
    private Set<Long> foundPairs = new HashSet<>();
    private List<MeshWitness> found = new ArrayList<>();
    private SplittableRandom random = new SplittableRandom(0);

    long samples;
    long rejections;

    Lookout(Mesh mesh, MatrixBuilder earlier) {
        this.earlier = earlier;
        tracer = new Tracer(mesh);
        triangleCount = mesh.triangles().count();
    }

    /** Begins a work item, and returns the list that its finds will fill. */
    List<MeshWitness> begin(SplittableRandom itemRandom) {
        random = itemRandom;
        foundPairs = new HashSet<>();
        found = new ArrayList<>();
        return found;
    }

    /** The random numbers of the present work item. */
    public SplittableRandom random() {
        return random;
    }

    /** It tells how far the last ray went, and what stopped the last aimed one. */
    public Tracer tracer() {
        return tracer;
    }

    /** Whether an earlier round, or the present work item, found the pair. */
    public boolean isSeen(int viewer, int triangle) {
        return earlier.sees(viewer, triangle) || (!found.isEmpty() && foundPairs.contains(pair(viewer, triangle)));
    }

    /** Casts a ray and credits what it hits. Returns the nearest triangle, or {@link Tracer#NOTHING}. */
    public int cast(int viewer, Vector3dc start, Vector3dc direction) {
        samples++;
        return creditHits(viewer, start, direction);
    }

    /** The same for a ray that is not a sample of its own, such as the one through a pixel. */
    public int creditHits(int viewer, Vector3dc start, Vector3dc direction) {
        int nearest = tracer.nearest(start, direction);
        for (int i = 0; i < tracer.hitCount(); i++) {
            confirm(viewer, start, direction, tracer.hit(i));
        }
        return nearest;
    }

    /** Tries the segment to the point of the triangle with these weights, and credits the triangle if it is clear. */
    public boolean aim(int viewer, Vector3dc start, int triangle, double u, double v) {
        samples++;
        return tracer.sees(viewer, start, triangle, u, v) && credit(new MeshWitness(viewer, triangle, start, u, v));
    }

    /** For a triangle that some other test says this ray hits: credits it if it is new and the tracer agrees. */
    public boolean confirm(int viewer, Vector3dc start, Vector3dc direction, int triangle) {
        if (isSeen(viewer, triangle)) {
            return false;
        }
        MeshWitness witness = tracer.confirm(viewer, start, direction, triangle);
        rejections += witness == null ? 1 : 0;
        return witness != null && credit(witness);
    }

    /** Counts pixels, or rays cast with the {@link #tracer} itself. */
    public void countSamples(long count) {
        samples += count;
    }

    private boolean credit(MeshWitness witness) {
        foundPairs.add(pair(witness.viewer(), witness.triangle()));
        return found.add(witness);
    }

    private long pair(int viewer, int triangle) {
        return viewer * triangleCount + triangle;
    }
}
