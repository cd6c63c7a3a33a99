package org.pvsbench.sampling;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.FastMath;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.pvsbench.scene.Frustum;
import org.pvsbench.scene.ViewCell;

/**
 * Turns numbers from 0 to 1 into the starts and directions of rays that a view cell allows. A point is named by its
 * <i>shares</i> of the cell's three edges.
 */
public final class CellRays {
    /** Starts keep this share of each edge away from the faces, since a wall flush with one would stop every ray. */
    private static final double INSET = 0x1p-24;

    /** Far from the origin they keep farther away, so that rounding cannot carry them out of the cell. */
    private static final double INSET_ULPS = 16;

    private final Vector3dc corner;
    private final List<Vector3dc> edges;
    private final double[] insets = new double[3];
    private final @Nullable Frustum frustum;
    private final Vector3dc right;

    public CellRays(ViewCell cell) {
        corner = cell.corners().get(0);
        edges = IntStream.range(0, 3).<Vector3dc>mapToObj(cell::edge).toList();
        double rounding =
                INSET_ULPS * Math.ulp(corner.length() + cell.bounds().size().length());
        for (int axis = 0; axis < 3; axis++) {
            insets[axis] =
                    Math.min(0.5, Math.max(INSET, rounding / edges.get(axis).length()));
        }
        frustum = cell.frustum().orElse(null);
        right = frustum == null ? new Vector3d() : frustum.right();
    }

    /** The edge 0, 1 or 2. It has no length where the cell is flat. */
    public Vector3dc edge(int axis) {
        return edges.get(axis);
    }

    /** The point with these shares. One that would lie on or beyond a face is put just inside it. */
    public Vector3d start(double first, double second, double third, Vector3d dest) {
        dest.set(edges.get(0)).mul(inside(first, 0));
        return dest.fma(inside(second, 1), edges.get(1))
                .fma(inside(third, 2), edges.get(2))
                .add(corner);
    }

    /** The point's share of one edge: below 0 or above 1 outside the cell, and a half where the cell is flat. */
    public double share(Vector3dc point, int axis) {
        Vector3dc edge = edges.get(axis);
        double along = edge.dot(point.x() - corner.x(), point.y() - corner.y(), point.z() - corner.z());
        return edge.lengthSquared() > 0 ? along / edge.lengthSquared() : 0.5;
    }

    /** The start that is nearest to the point. */
    public Vector3d nearestStart(Vector3dc point, Vector3d dest) {
        return start(share(point, 0), share(point, 1), share(point, 2), dest);
    }

    /** A start that is up to {@code reach} of each edge away from the point. */
    public Vector3d startNear(Vector3dc point, double reach, SplittableRandom random, Vector3d dest) {
        return start(
                share(point, 0) + reach * (2 * random.nextDouble() - 1),
                share(point, 1) + reach * (2 * random.nextDouble() - 1),
                share(point, 2) + reach * (2 * random.nextDouble() - 1),
                dest);
    }

    /**
     * A direction of any length. Even numbers give directions that are even over the sphere or, if the cell has a
     * frustum, over its picture.
     */
    public Vector3d direction(double first, double second, Vector3d dest) {
        if (frustum != null) {
            return dest.set(frustum.forward())
                    .fma((2 * first - 1) * frustum.halfWidth(), right)
                    .fma((2 * second - 1) * frustum.halfHeight(), frustum.up());
        }
        double z = 1 - 2 * first;
        double radius = Math.sqrt(1 - z * z);
        // FastMath is plain Java, so its bits are the same on every machine.
        double angle = 2 * Math.PI * second;
        return dest.set(radius * FastMath.cos(angle), radius * FastMath.sin(angle), z);
    }

    private double inside(double share, int axis) {
        return Math.max(insets[axis], Math.min(1 - insets[axis], share));
    }
}
