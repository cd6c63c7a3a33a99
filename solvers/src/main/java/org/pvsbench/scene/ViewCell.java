package org.pvsbench.scene;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Box;

/**
 * A region of a mesh in which a camera may stand: a box, which may be turned, and flat along any of its three edges.
 * It may hold geometry.
 *
 * @param corners eight points, whose convex hull is the cell. Bits 0, 1 and 2 of a corner's index tell at which end of
 *     the first, second and third edge it lies
 * @param frustum the directions in which the camera looks; all, if there is none
 */
public record ViewCell(List<Vector3dc> corners, Optional<Frustum> frustum) {
    public static final int CORNER_COUNT = 8;

    public ViewCell {
        if (corners.size() != CORNER_COUNT) {
            throw new IllegalArgumentException("a view cell has eight corners, not " + corners.size());
        }
        corners = corners.stream().<Vector3dc>map(Vector3d::new).toList();
    }

    public static ViewCell of(Box box) {
        return new ViewCell(
                IntStream.range(0, CORNER_COUNT)
                        .<Vector3dc>mapToObj(index -> new Vector3d(
                                (index & 1) == 0 ? box.minX() : box.maxX(),
                                (index & 2) == 0 ? box.minY() : box.maxY(),
                                (index & 4) == 0 ? box.minZ() : box.maxZ()))
                        .toList(),
                Optional.empty());
    }

    public ViewCell withFrustum(Frustum directions) {
        return new ViewCell(corners, Optional.of(directions));
    }

    /** The edge 0, 1 or 2, from the first corner. It has no length where the cell is flat. */
    public Vector3d edge(int axis) {
        return new Vector3d(corners.get(1 << axis)).sub(corners.get(0));
    }

    /** Writes into {@code destination} the point that lies at these shares, from 0 to 1, of the three edges. */
    public Vector3d pointAt(double first, double second, double third, Vector3d destination) {
        return destination
                .set(corners.get(0))
                .fma(first, edge(0))
                .fma(second, edge(1))
                .fma(third, edge(2));
    }

    public Vector3d center() {
        return pointAt(0.5, 0.5, 0.5, new Vector3d());
    }

    public double volume() {
        return Math.abs(edge(0).cross(edge(1)).dot(edge(2)));
    }

    public Box bounds() {
        return Box.around(corners);
    }
}
