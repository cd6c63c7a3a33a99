package org.pvsbench.trace;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.pvsbench.scene.BackFaces;
import org.pvsbench.scene.Frustum;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.MeshWitness;
import org.pvsbench.scene.Triangles;

/**
 * Casts rays in a mesh, by its rule for back faces. A tracer is cheap to make and holds scratch space, so give each
 * thread its own.
 *
 * <p>{@link #nearest} is quick, and right but for rounding. {@link #sees} is never wrong when it says yes. A sampler
 * therefore casts with the first, and credits a new triangle only once the second agrees.
 */
public final class Tracer {
    /** In place of a triangle's number. */
    public static final int NOTHING = Traversal.NONE;

    /** Hits whose distances differ by less than this share count as tied. */
    private static final double TIE = 0x1p-30;

    private final Mesh mesh;
    private final Triangles triangles;
    private final BackFaces backFaces;
    private final Traversal traversal;
    private final Crossing crossing;
    private final Vector3d segment = new Vector3d();
    private final Vector3d corner = new Vector3d();

    private @Nullable Frustum lastFrustum;
    private List<Vector3dc> frustumSides = List.of();

    private double distance;
    private int[] ties = new int[4];
    private int tieCount;
    private int blocker;

    public Tracer(Mesh mesh) {
        this(mesh, Traversal.fastest(TriangleTree.of(mesh.triangles())));
    }

    Tracer(Mesh mesh, Traversal traversal) {
        this.mesh = mesh;
        this.traversal = traversal;
        triangles = mesh.triangles();
        backFaces = mesh.backFaces();
        crossing = new Crossing(triangles);
    }

    /**
     * The first triangle that stops the ray, or {@link #NOTHING}. Triangles include their edges, and one that is seen
     * edge-on stops nothing.
     *
     * @param direction of any length but zero
     */
    public int nearest(Vector3dc origin, Vector3dc direction) {
        double size = Crossing.magnitude(direction);
        int nearest = NOTHING;
        distance = Double.POSITIVE_INFINITY;
        tieCount = 0;
        traversal.begin(origin, direction, distance);
        for (int triangle = traversal.next(); triangle != NOTHING; triangle = traversal.next()) {
            crossing.measure(traversal, origin, direction, size);
            double steps = crossing.distance();
            if (steps >= 0 && steps <= distance * (1 + TIE) && stopsRay()) {
                tieCount = steps < distance * (1 - TIE) ? 0 : tieCount;
                addTie(triangle);
                if (steps < distance || (steps == distance && triangle < nearest)) {
                    nearest = triangle;
                    distance = steps;
                    traversal.shorten(steps);
                }
            }
        }
        return nearest;
    }

    /** How many times its direction the last {@link #nearest} ray went: infinitely many, if it met nothing. */
    public double distance() {
        return distance;
    }

    /** How many triangles the last {@link #nearest} ray met at its end, as where a decal lies in a wall. */
    public int hitCount() {
        return tieCount;
    }

    /** One of those triangles. The nearest is among them. */
    public int hit(int index) {
        return ties[index];
    }

    /** Visits each triangle that the segment may cross, whichever way it faces, roughly from the start onwards. */
    public void forEachCrossed(Vector3dc start, Vector3dc end, IntConsumer action) {
        double size = Crossing.magnitude(end.sub(start, segment));
        // Far from the origin, rounding can bring two near ends together.
        if (size == 0) {
            return;
        }
        traversal.begin(start, segment, 1);
        for (int triangle = traversal.next(); triangle != NOTHING; triangle = traversal.next()) {
            crossing.measure(traversal, start, segment, size);
            if (!crossing.surelyMisses() && crossing.originSide() * crossing.endSide() <= 0) {
                action.accept(triangle);
            }
        }
    }

    /**
     * The witness for a triangle that a ray from the viewer's cell has hit, or null if {@link #sees} will not confirm
     * it. It leaves the last ray's hits as they are.
     */
    public @Nullable MeshWitness confirm(int viewer, Vector3dc origin, Vector3dc direction, int triangle) {
        crossing.measure(triangle, origin, direction, Crossing.magnitude(direction));
        double u = crossing.u();
        double v = crossing.v();
        return sees(viewer, origin, triangle, u, v) ? new MeshWitness(viewer, triangle, origin, u, v) : null;
    }

    /**
     * Whether these surely make a true {@link MeshWitness}: the end is inside a triangle with an area, on a side that
     * counts; the segment keeps to the cell's frustum; and it meets nothing that stops sight before its end. Doubt says
     * no. That the start is in the cell is the caller's promise.
     */
    public boolean sees(int viewer, Vector3dc start, int triangle, double u, double v) {
        blocker = NOTHING;
        // Strictly less, since a sum that rounds to the limit may be above it.
        if (!(u >= Mesh.INSIDE && v >= Mesh.INSIDE && u + v < 1 - Mesh.INSIDE)) {
            return false;
        }
        double size = aim(start, triangle, u, v);
        crossing.measure(triangle, start, segment, size);
        int side = crossing.originSide();
        if (side == 0 || (side < 0 && !backFaces.countAsSeen()) || crossing.isEdgeOn() || !inFrustum(viewer, size)) {
            return false;
        }
        traversal.begin(start, segment, 1);
        for (int other = traversal.next(); other != NOTHING; other = traversal.next()) {
            if (other != triangle) {
                crossing.measure(traversal, start, segment, size);
                if (mayBlock(other, triangle, u, v)) {
                    blocker = other;
                    return false;
                }
            }
        }
        return true;
    }

    /**
     * A triangle that was, or may have been, in the way when {@link #sees} last said no: a near one, but not always the
     * nearest. It is {@link #NOTHING} if the answer was yes, or had another cause.
     */
    public int blocker() {
        return blocker;
    }

    /** Sets {@code segment}, and returns the size against which its rounding is measured. */
    private double aim(Vector3dc start, int triangle, double u, double v) {
        double size = Crossing.magnitude(triangles.corner(triangle, 0, corner).sub(start));
        corner.mul(1 - u - v, segment);
        size = Math.max(
                size, Crossing.magnitude(triangles.corner(triangle, 1, corner).sub(start)));
        segment.add(corner.mul(u));
        size = Math.max(
                size, Crossing.magnitude(triangles.corner(triangle, 2, corner).sub(start)));
        segment.add(corner.mul(v));
        return size;
    }

    @SuppressWarnings("ReferenceEquality") // Only a cache.
    private boolean inFrustum(int viewer, double size) {
        Frustum frustum = mesh.cells().get(viewer).frustum().orElse(null);
        if (frustum != lastFrustum) {
            lastFrustum = frustum;
            frustumSides = frustum == null ? List.of() : frustum.sides();
        }
        for (Vector3dc side : frustumSides) {
            if (side.dot(segment) <= Crossing.ROUNDING * size * Crossing.magnitude(side)) {
                return false;
            }
        }
        return true;
    }

    private boolean mayBlock(int other, int target, double u, double v) {
        int startSide = crossing.originSide();
        if (crossing.surelyMisses() || (startSide < 0 && !backFaces.stopSight())) {
            return false;
        }
        if (startSide == 0) {
            return true;
        }
        int endSide = crossing.endSide();
        return startSide == -(endSide != 0 ? endSide : ExactSigns.side(triangles, other, target, u, v));
    }

    private boolean stopsRay() {
        return !crossing.surelyMisses() && !crossing.isEdgeOn() && (backFaces.stopSight() || crossing.meetsFront());
    }

    private void addTie(int triangle) {
        if (tieCount == ties.length) {
            ties = Arrays.copyOf(ties, 2 * tieCount);
        }
        ties[tieCount++] = triangle;
    }
}
