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
    private final DoublePoint[] outline;
    private final int side;
    private final ShaftEnd source;
    private final ShaftEnd target;
    private final DoublePoint probeStart;
    private final DoublePoint probeEnd;
    private @Nullable Hull hull;

    /** @param outline the corners of the whole triangle, or of the box round several, in the scene's coordinates */
    private Shaft(Vantage vantage, DoublePoint[] outline, int side, ShaftEnd source, ShaftEnd target) {
        this.vantage = vantage;
        this.outline = outline;
        this.side = side;
        this.source = source;
        this.target = target;
        probeStart = source.innerPoint();
        probeEnd = target.innerPoint();
    }

    /** From the whole cell to the points that count as inside one triangle, or to the box round those of several. */
    public static Shaft to(Vantage vantage, List<Integer> triangles) {
        if (triangles.size() == 1) {
            DoublePoint[] corners = vantage.cornersOf(triangles.get(0));
            return new Shaft(vantage, corners, 0, vantage.cell(), inside(vantage.pieceOf(corners)));
        }
        DoublePoint[] outline = new DoublePoint[3 * triangles.size()];
        DoublePoint[] insides = new DoublePoint[outline.length];
        double error = 0;
        for (int at = 0; at < triangles.size(); at++) {
            DoublePoint[] corners = vantage.cornersOf(triangles.get(at));
            ShaftEnd inside = inside(vantage.pieceOf(corners));
            for (int corner = 0; corner < 3; corner++) {
                outline[3 * at + corner] = corners[corner];
                insides[3 * at + corner] = inside.corner(corner);
            }
            error = Math.max(error, inside.error());
        }
        DoublePoint[] box = ShaftEnd.boxAround(insides);
        return new Shaft(
                vantage,
                ShaftEnd.boxAround(outline),
                0,
                vantage.cell(),
                ShaftEnd.box(error + ShaftEnd.roundingOf(box), box));
    }

    private static ShaftEnd inside(ShaftEnd triangle) {
        DoublePoint shared = triangle.corner(0).plus(triangle.corner(1)).plus(triangle.corner(2));
        DoublePoint[] corners = new DoublePoint[3];
        Arrays.setAll(
                corners, at -> triangle.corner(at).times(1 - 3 * Mesh.INSIDE).plus(shared.times(Mesh.INSIDE)));
        return ShaftEnd.polygon(triangle.error(), corners);
    }

    /** Shafts among which one has a clear segment if this has; none, if the division does not apply. */
    public List<Shaft> divide(ShaftStep.Division division) {
        if (division instanceof ShaftStep.Chord chord) {
            List<ShaftEnd> parts = (chord.cutsSource() ? source : target).cut(chord.from(), chord.to());
            return parts.isEmpty()
                    ? List.of()
                    : List.of(with(parts.get(0), chord.cutsSource()), with(parts.get(1), chord.cutsSource()));
        }
        if (division instanceof ShaftStep.Faces) {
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

    private Shaft with(ShaftEnd part, boolean isSource) {
        return new Shaft(vantage, outline, side, isSource ? part : source, isSource ? target : part);
    }

    public Vantage vantage() {
        return vantage;
    }

    /** 1 for the segments that see the target's front, -1 for its back, and 0 for all. */
    public int side() {
        return side;
    }

    public ShaftEnd source() {
        return source;
    }

    public ShaftEnd target() {
        return target;
    }

    /** The start of the probe, which is the one segment whose crossings are counted. */
    public DoublePoint probeStart() {
        return probeStart;
    }

    public DoublePoint probeEnd() {
        return probeEnd;
    }

    /** Whether no segment counts. A triangle with no area has no side that a cell could reach. */
    public boolean isEmpty() {
        for (DoublePoint inward : vantage.frustumSides()) {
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
    public boolean isClearOf(DoublePoint from, DoublePoint to) {
        if (hull == null) {
            hull = new Hull(source, target);
        }
        return hull.isClearOf(vantage.local(from), vantage.local(to)) || (isOffSide(from) && isOffSide(to));
    }

    private boolean isOffSide(DoublePoint point) {
        return side != 0 && Orientation.exact(outline[0], outline[1], outline[2], point) != side;
    }

    /** Whether no segment can slip off the triangle by either of its own ends. */
    public boolean endsAreClearOf(int triangle) {
        DoublePoint[] corners = vantage.cornersOf(triangle);
        ShaftEnd piece = vantage.pieceOf(corners);
        return piece.isApartFrom(target) && (piece.isApartFrom(source) || liesBetween(corners, piece));
    }

    public boolean mayTouchTarget(int triangle) {
        return !vantage.pieceOf(vantage.cornersOf(triangle)).isApartFrom(target);
    }

    /** The cell may touch the plane, as a room does its wall: a segment that starts on a triangle meets it. */
    private boolean liesBetween(DoublePoint[] corners, ShaftEnd triangle) {
        int targetSide = target.sideOf(triangle);
        return targetSide != 0 && vantage.isTrueBox() && !vantage.reaches(corners, targetSide);
    }

    /** Whether the probe surely crosses an odd number of these or, where backs stop nothing, more fronts than backs. */
    public boolean isProbeStoppedBy(List<Integer> patch) {
        int sum = 0;
        for (int triangle : patch) {
            int crossing = crossing(triangle);
            if (crossing == Orientation.DOUBT) {
                return false;
            }
            sum += crossing;
        }
        return holdsProbe() && (vantage.mesh().backFaces().stopSight() ? sum % 2 != 0 : sum > 0);
    }

    /** 1 if the probe enters the triangle by its front, -1 if by its back, 0 if not, or {@link Orientation#DOUBT}. */
    public int crossing(int triangle) {
        DoublePoint[] corners = vantage.cornersOf(triangle);
        ShaftEnd piece = vantage.pieceOf(corners);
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

    private int sideOf(ShaftEnd triangle, DoublePoint point) {
        return Orientation.certain(
                triangle.corner(0), triangle.corner(1), triangle.corner(2), point, errorWith(triangle));
    }

    private double errorWith(ShaftEnd triangle) {
        return Math.max(triangle.error(), 2 * Math.max(source.error(), target.error()));
    }
}
