package org.pvsbench.level.mesh;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Box;
import org.pvsbench.scene.ViewCell;

/** Makes the view cells that are not plain boxes. */
public final class CellShapes {
    private CellShapes() {}

    /** The cell that three edges span from a corner. */
    static ViewCell spanned(Vector3dc corner, Vector3dc first, Vector3dc second, Vector3dc third) {
        return new ViewCell(
                IntStream.range(0, ViewCell.CORNER_COUNT)
                        .<Vector3dc>mapToObj(index -> new Vector3d(corner)
                                .fma(index & 1, first)
                                .fma((index >> 1) & 1, second)
                                .fma(index >> 2, third))
                        .toList(),
                Optional.empty());
    }

    /** About x, then y, then z, in degrees. A quarter turn is exact, so that a box turned by one stays a box. */
    public static Matrix3d rotation(double aboutX, double aboutY, double aboutZ) {
        return about(2, aboutZ).mul(about(1, aboutY)).mul(about(0, aboutX));
    }

    private static Matrix3d about(int axis, double degrees) {
        int first = (axis + 1) % 3;
        int second = (axis + 2) % 3;
        return new Matrix3d()
                .set(first, first, sine(degrees + 90))
                .set(first, second, sine(degrees))
                .set(second, first, -sine(degrees))
                .set(second, second, sine(degrees + 90));
    }

    private static double sine(double degrees) {
        double sine = StrictMath.sin(Math.toRadians(degrees));
        return degrees % 90 == 0 ? Math.rint(sine) : sine;
    }

    /** A box of this size, turned about its first corner. */
    public static ViewCell turned(Vector3dc corner, Vector3dc size, Matrix3dc rotation) {
        return spanned(
                corner,
                rotation.transform(new Vector3d(size.x(), 0, 0)),
                rotation.transform(new Vector3d(0, size.y(), 0)),
                rotation.transform(new Vector3d(0, 0, size.z())));
    }

    /** Whether each corner of either cell is within the distance of a corner of the other. */
    public static boolean agree(ViewCell first, ViewCell second, double distance) {
        return covers(first, second, distance) && covers(second, first, distance);
    }

    private static boolean covers(ViewCell first, ViewCell second, double distance) {
        return second.corners().stream()
                .allMatch(corner -> first.corners().stream().anyMatch(other -> other.distance(corner) <= distance));
    }

    /** In the order in which x changes fastest. Neighbours share their faces exactly. */
    static List<ViewCell> grid(Box region, int alongX, int alongY, int alongZ) {
        Vector3d counts = new Vector3d(alongX, alongY, alongZ);
        List<ViewCell> cells = new ArrayList<>();
        for (int index = 0; index < alongX * alongY * alongZ; index++) {
            int row = index / alongX;
            int layer = row / alongY;
            Vector3d low = new Vector3d(index % alongX, row % alongY, layer);
            Vector3d high = new Vector3d(low).add(1, 1, 1);
            cells.add(
                    ViewCell.of(Box.around(List.of(gridPoint(region, low, counts), gridPoint(region, high, counts)))));
        }
        return cells;
    }

    private static Vector3d gridPoint(Box region, Vector3dc place, Vector3dc counts) {
        return region.size().mul(place).div(counts).add(region.min());
    }
}
