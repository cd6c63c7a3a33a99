package org.pvsbench.proof.checker;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.ViewCell;

/**
 * A mesh as seen from one view cell. Pieces are measured from the cell's first corner, so that a scene far from the
 * origin loses no digits.
 *
 * <p>Rounding leaves the corners of a turned cell a little off a true box. The cell's piece is then the true box on its
 * first three edges, with an error that covers the whole cell: each point of the cell lies in a copy of that box that
 * is shifted by no more than the error, and what is shown for a piece holds for all such copies.
 */
public final class Vantage {
    private final Mesh mesh;
    private final int viewer;
    private final DoublePoint[] corners;
    private final boolean isTrueBox;
    private final ShaftEnd cell;
    private final List<DoublePoint> frustumSides;

    public Vantage(Mesh mesh, int viewer) {
        this.mesh = mesh;
        this.viewer = viewer;
        ViewCell view = mesh.cells().get(viewer);
        corners = view.corners().stream().map(DoublePoint::of).toArray(DoublePoint[]::new);
        frustumSides = view.frustum().stream()
                .flatMap(frustum -> frustum.sides().stream())
                .map(DoublePoint::of)
                .toList();
        DoublePoint[] box = new DoublePoint[corners.length];
        double misfit = 0;
        boolean fits = true;
        for (int at = 0; at < box.length; at++) {
            int last = Integer.highestOneBit(at);
            box[at] = at == last ? local(corners[at]) : box[at - last].plus(box[last]);
            misfit = Math.max(misfit, local(corners[at]).minus(box[at]).size());
            ExactPoint diagonal = corners[at].exact().plus(corners[0].exact());
            fits &= diagonal.minus(corners[last].exact())
                    .minus(corners[at - last].exact())
                    .isZero();
        }
        isTrueBox = fits;
        cell = ShaftEnd.box(misfit + 2 * ShaftEnd.roundingOf(box), box);
    }

    public Mesh mesh() {
        return mesh;
    }

    public int viewer() {
        return viewer;
    }

    public DoublePoint local(DoublePoint point) {
        return point.minus(corners[0]);
    }

    public DoublePoint world(DoublePoint local) {
        return local.plus(corners[0]);
    }

    /** The inward normals of the cell's frustum; none if it looks all ways. */
    public List<DoublePoint> frustumSides() {
        return frustumSides;
    }

    ShaftEnd cell() {
        return cell;
    }

    DoublePoint[] cornersOf(int triangle) {
        return new DoublePoint[] {
            DoublePoint.ofCorner(mesh.triangles(), triangle, 0),
            DoublePoint.ofCorner(mesh.triangles(), triangle, 1),
            DoublePoint.ofCorner(mesh.triangles(), triangle, 2)
        };
    }

    ShaftEnd pieceOf(DoublePoint[] triangle) {
        DoublePoint[] local = {local(triangle[0]), local(triangle[1]), local(triangle[2])};
        return ShaftEnd.polygon(ShaftEnd.roundingOf(local), local);
    }

    /** Whether a corner of the cell lies strictly on that side of the triangle's plane. */
    boolean reaches(DoublePoint[] triangle, int side) {
        for (DoublePoint corner : corners) {
            if (Orientation.exact(triangle[0], triangle[1], triangle[2], corner) == side) {
                return true;
            }
        }
        return false;
    }

    /** Whether the pieces of the cell lie exactly in it, so that {@link #reaches} speaks for them too. */
    boolean isTrueBox() {
        return isTrueBox;
    }

    /**
     * Polygons that can take the place of the cell as sources, or none if no such are known. A flat cell is a polygon.
     * From any other, a clear segment to a target outside leaves by a face that the target is beyond, and the rest of
     * it is clear too.
     *
     * @param outline points of the scene whose convex hull holds the target
     */
    List<ShaftEnd> faces(ShaftEnd target, DoublePoint[] outline) {
        for (int axis = 0; axis < 3; axis++) {
            if (cell.corner(1 << axis).size() == 0) {
                return List.of(face(cornersOfFace(axis, 0)));
            }
        }
        List<ShaftEnd> faces = new ArrayList<>();
        if (cell.isApartFrom(target)) {
            for (int index = 0; index < 6; index++) {
                int[] face = cornersOfFace(index / 2, index % 2);
                int inward = sideOfFace(face, corners[face[0] ^ (1 << (index / 2))]);
                if (Math.abs(inward) != 1 || !allInside(outline, face, inward)) {
                    faces.add(face(face));
                }
            }
        }
        return faces;
    }

    private boolean allInside(DoublePoint[] points, int[] face, int inward) {
        return Arrays.stream(points)
                .mapToInt(point -> sideOfFace(face, point))
                .allMatch(side -> side == inward || side == 0);
    }

    /** The sign of a point of the scene against the face's plane, or {@link Orientation#DOUBT}. */
    private int sideOfFace(int[] face, DoublePoint point) {
        if (isTrueBox) {
            return Orientation.exact(corners[face[0]], corners[face[1]], corners[face[2]], point);
        }
        double error = cell.error() + ShaftEnd.roundingOf(local(point));
        int side = Orientation.certain(
                cell.corner(face[0]), cell.corner(face[1]), cell.corner(face[2]), local(point), 2 * error);
        return side == 0 ? Orientation.DOUBT : side;
    }

    private static int[] cornersOfFace(int axis, int end) {
        int first = end << axis;
        int along = 1 << ((axis + 1) % 3);
        int across = 1 << ((axis + 2) % 3);
        return new int[] {first, first | along, first | along | across, first | across};
    }

    private ShaftEnd face(int[] indices) {
        return ShaftEnd.polygon(
                cell.error(), IntStream.of(indices).mapToObj(cell::corner).toArray(DoublePoint[]::new));
    }
}
