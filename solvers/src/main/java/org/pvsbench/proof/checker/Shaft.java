package org.pvsbench.proof.checker;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pvsbench.scene.Mesh;

/**
 * The segments from a piece of a view cell to a piece of a target. Once a triangle's shaft has a side, it holds only
 * the segments that start strictly on that side of the triangle's plane. Either way any of them can slide into any
 * other. Every answer here errs towards proving nothing. A shaft serves one thread.
 */
public final class Shaft {
    private final Vantage vantage;
    private final Vec[] outline;
    private final int side;
    private final Piece source;
    private final Piece target;
    private final Vec probeStart;
    private final Vec probeEnd;
    private @Nullable Hull hull;

    /** @param outline the corners of the whole triangle, or of the box round several, in the scene's coordinates */
    private Shaft(Vantage vantage, Vec[] outline, int side, Piece source, Piece target) {
        this.vantage = vantage;
        this.outline = outline;
        this.side = side;
        this.source = source;
        this.target = target;
        probeStart = source.innerPoint();
        probeEnd = target.innerPoint();
    }

    /** From the whole cell to the points that count as inside one triangle, or to the box round several. */
    public static Shaft to(Vantage vantage, List<Integer> triangles) {
        Vec[] first = vantage.cornersOf(triangles.get(0));
        if (triangles.size() == 1) {
            return new Shaft(vantage, first, 0, vantage.cell(), inside(vantage.pieceOf(first)));
        }
        Vec min = first[0];
        Vec max = first[0];
        for (int triangle : triangles) {
            for (Vec corner : vantage.cornersOf(triangle)) {
                min = min.min(corner);
                max = max.max(corner);
            }
        }
        Vec[] box = Piece.cornersOfBox(vantage.local(min), vantage.local(max));
        return new Shaft(
                vantage, Piece.cornersOfBox(min, max), 0, vantage.cell(), Piece.box(Piece.roundingOf(box), box));
    }

    private static Piece inside(Piece triangle) {
        Vec shared = triangle.corner(0).plus(triangle.corner(1)).plus(triangle.corner(2));
        Vec[] corners = new Vec[3];
        Arrays.setAll(
                corners, at -> triangle.corner(at).times(1 - 3 * Mesh.INSIDE).plus(shared.times(Mesh.INSIDE)));
        return Piece.polygon(triangle.error(), corners);
    }

    /** Shafts among which one has a clear segment if this has; none, if the division does not apply. */
    public List<Shaft> divide(Step.Division division) {
        if (division instanceof Step.Chord chord) {
            List<Piece> parts = (chord.cutsSource() ? source : target).cut(chord.from(), chord.to());
            return parts.isEmpty()
                    ? List.of()
                    : List.of(with(parts.get(0), chord.cutsSource()), with(parts.get(1), chord.cutsSource()));
        }
        if (division instanceof Step.Faces) {
            return source.isBox()
                    ? vantage.faces(target, outline).stream()
                            .map(face -> with(face, true))
                            .toList()
                    : List.of();
        }
        if (side != 0 || target.isBox()) {
            return List.of();
        }
        Shaft front = new Shaft(vantage, outline, 1, source, target);
        return vantage.mesh().backFaces().countAsSeen()
                ? List.of(front, new Shaft(vantage, outline, -1, source, target))
                : List.of(front);
    }

    private Shaft with(Piece part, boolean isSource) {
        return new Shaft(vantage, outline, side, isSource ? part : source, isSource ? target : part);
    }

    public Vantage vantage() {
        return vantage;
    }

    /** 1 for the segments that see the target's front, -1 for its back, and 0 for all. */
    public int side() {
        return side;
    }

    public Piece source() {
        return source;
    }

    public Piece target() {
        return target;
    }

    /** The start of the probe, which is the one segment whose crossings are counted. */
    public Vec probeStart() {
        return probeStart;
    }

    public Vec probeEnd() {
        return probeEnd;
    }

    /** Whether no segment counts. A triangle with no area has no side that a cell could reach. */
    public boolean isEmpty() {
        for (Vec inward : vantage.frustumSides()) {
            if (target.reach(inward) + source.reach(inward.times(-1)) < 0) {
                return true;
            }
        }
        return side != 0
                && (source.isBox()
                        ? !vantage.reaches(outline, side)
                        : source.sideOf(vantage.pieceOf(outline)) == -side);
    }

    /** Whether the probe is one of the shaft's segments. */
    public boolean holdsProbe() {
        return side == 0 || sideOf(vantage.pieceOf(outline), probeStart) == side;
    }

    /**
     * Whether no segment meets this edge of the scene before its end. One that starts on the shaft's side of the
     * target's plane stays there until its end, so it cannot meet an edge that has no point there.
     */
    public boolean isClearOf(Vec from, Vec to) {
        if (hull == null) {
            hull = new Hull(source, target);
        }
        return hull.isClearOf(vantage.local(from), vantage.local(to)) || (isOffSide(from) && isOffSide(to));
    }

    private boolean isOffSide(Vec point) {
        return side != 0 && Orientation.exact(outline[0], outline[1], outline[2], point) != side;
    }

    /** Whether no segment can slip off the triangle by either of its own ends. */
    public boolean endsAreClearOf(int triangle) {
        Vec[] corners = vantage.cornersOf(triangle);
        Piece piece = vantage.pieceOf(corners);
        return piece.isApartFrom(target) && (piece.isApartFrom(source) || liesBetween(corners, piece));
    }

    /** The cell may touch the plane, as a room does its wall: a segment that starts on a triangle meets it. */
    private boolean liesBetween(Vec[] corners, Piece triangle) {
        int targetSide = target.sideOf(triangle);
        return targetSide != 0 && vantage.isTrueBox() && !vantage.reaches(corners, targetSide);
    }

    /** 1 if the probe enters the triangle by its front, -1 if by its back, 0 if not, or {@link Orientation#DOUBT}. */
    int crossing(int triangle) {
        Vec[] corners = vantage.cornersOf(triangle);
        Piece piece = vantage.pieceOf(corners);
        int line = Orientation.crossing(
                piece.corner(0), piece.corner(1), piece.corner(2), probeStart, probeEnd, errorWith(piece));
        if (line == 0) {
            return 0;
        }
        int startSide = sideOf(piece, probeStart);
        int endSide = sideOf(piece, probeEnd);
        if (startSide * endSide > 0) {
            return 0;
        }
        return startSide * endSide < 0 || liesBetween(corners, piece) ? line : Orientation.DOUBT;
    }

    private int sideOf(Piece triangle, Vec point) {
        return Orientation.certain(
                triangle.corner(0), triangle.corner(1), triangle.corner(2), point, errorWith(triangle));
    }

    private double errorWith(Piece triangle) {
        return Math.max(triangle.error(), 2 * Math.max(source.error(), target.error()));
    }
}
