package org.pvsbench.method.adaptive;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.pvsbench.sampling.CellRays;

/**
 * A rectangle on a face of a view cell. Its corners lie on a lattice of whole numbers, so that neighbours name the
 * corners that they share alike.
 *
 * @param corner the least of the four
 * @param first one side, which has no length if the cell is flat that way
 * @param second the other side
 */
record FacePatch(LatticePoint corner, LatticePoint first, LatticePoint second) {
    static final int MAX_DEPTH = 8;

    /** The steps of the lattice along an edge of the cell. */
    static final int STEPS = 1 << MAX_DEPTH;

    /** A number of steps along each of the cell's three edges. */
    record LatticePoint(int a, int b, int c) {
        static final LatticePoint ZERO = new LatticePoint(0, 0, 0);

        LatticePoint plus(LatticePoint other) {
            return new LatticePoint(a + other.a, b + other.b, c + other.c);
        }

        LatticePoint half() {
            return new LatticePoint(a / 2, b / 2, c / 2);
        }
    }

    /** Faces that coincide, as those of a flat cell do, are listed once. */
    static List<FacePatch> facesOf(CellRays cell) {
        List<LatticePoint> edges = IntStream.range(0, 3)
                .mapToObj(axis -> cell.edge(axis).lengthSquared() == 0
                        ? LatticePoint.ZERO
                        : new LatticePoint(axis == 0 ? STEPS : 0, axis == 1 ? STEPS : 0, axis == 2 ? STEPS : 0))
                .toList();
        List<FacePatch> faces = new ArrayList<>();
        for (int axis = 0; axis < 3; axis++) {
            for (LatticePoint corner : List.of(LatticePoint.ZERO, edges.get(axis))) {
                faces.add(new FacePatch(corner, edges.get((axis + 1) % 3), edges.get((axis + 2) % 3)));
            }
        }
        return faces.stream().distinct().toList();
    }

    List<LatticePoint> corners() {
        return List.of(
                corner,
                corner.plus(first),
                corner.plus(second),
                corner.plus(first).plus(second));
    }

    List<FacePatch> quarters() {
        FacePatch least = new FacePatch(corner, first.half(), second.half());
        return least.corners().stream()
                .distinct()
                .map(point -> new FacePatch(point, least.first, least.second))
                .toList();
    }
}
