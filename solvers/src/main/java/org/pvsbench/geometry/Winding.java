package org.pvsbench.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** An immutable convex polygon in space. Its points run anticlockwise seen from the side that its normal points to. */
public final class Winding {
    private final double[] xyz;

    private Winding(double[] xyz) {
        if (xyz.length < 9 || xyz.length % 3 != 0) {
            throw new IllegalArgumentException("a winding needs three or more points of three coordinates");
        }
        this.xyz = xyz;
    }

    /** The parts on each side of a plane; null where there is none. */
    public record Split(@Nullable Winding front, @Nullable Winding back) {}

    /** From x, y and z of each point in turn. */
    public static Winding of(double... xyz) {
        return new Winding(xyz.clone());
    }

    public static Winding of(List<? extends Vector3dc> points) {
        double[] xyz = new double[3 * points.size()];
        for (int i = 0; i < xyz.length; i++) {
            xyz[i] = points.get(i / 3).get(i % 3);
        }
        return new Winding(xyz);
    }

    /** A square on the plane, with the plane's normal, that reaches past the box on every side. */
    public static Winding covering(Plane plane, Box box) {
        return covering(plane, box, 1);
    }

    /** The same where a working unit has that length. Half its side is a whole number of them, which rounds least. */
    public static Winding covering(Plane plane, Box box, double unit) {
        Vector3d center = plane.project(box.center());
        Vector3d u = plane.tangent().mul(unit * (Math.ceil(box.size().length() / unit) + 1));
        Vector3d v = plane.normal().cross(u);
        return of(List.of(
                new Vector3d(center).sub(u).sub(v),
                new Vector3d(center).add(u).sub(v),
                new Vector3d(center).add(u).add(v),
                new Vector3d(center).sub(u).add(v)));
    }

    public int size() {
        return xyz.length / 3;
    }

    public double x(int point) {
        return xyz[3 * point];
    }

    public double y(int point) {
        return xyz[3 * point + 1];
    }

    public double z(int point) {
        return xyz[3 * point + 2];
    }

    public Vector3d point(int point) {
        return new Vector3d(x(point), y(point), z(point));
    }

    public List<Vector3d> points() {
        List<Vector3d> points = new ArrayList<>(size());
        for (int i = 0; i < size(); i++) {
            points.add(point(i));
        }
        return points;
    }

    /** A copy of x, y and z of each point in turn. */
    public double[] coordinates() {
        return xyz.clone();
    }

    /** The normal times the area. All points count, since any three may be nearly in line. */
    public Vector3d areaVector() {
        double sumX = 0;
        double sumY = 0;
        double sumZ = 0;
        // In scalars, since the readers call this for every polygon before the JIT compiler can spare them the vectors.
        for (int i = 2; i < size(); i++) {
            double fromX = x(i - 1) - x(0);
            double fromY = y(i - 1) - y(0);
            double fromZ = z(i - 1) - z(0);
            double toX = x(i) - x(0);
            double toY = y(i) - y(0);
            double toZ = z(i) - z(0);
            sumX += fromY * toZ - fromZ * toY;
            sumY += fromZ * toX - fromX * toZ;
            sumZ += fromX * toY - fromY * toX;
        }
        return new Vector3d(0.5 * sumX, 0.5 * sumY, 0.5 * sumZ);
    }

    public double area() {
        return areaVector().length();
    }

    /** Not a number if there is no area. */
    public Plane plane() {
        return Plane.through(center(), areaVector());
    }

    /** The mean of the points. */
    public Vector3d center() {
        Vector3d sum = new Vector3d();
        for (int i = 0; i < size(); i++) {
            sum.add(x(i), y(i), z(i));
        }
        return sum.div(size());
    }

    public Box bounds() {
        return Box.around(points());
    }

    /** The largest size of any coordinate. */
    public double reach() {
        double reach = 0;
        for (double value : xyz) {
            reach = Math.max(reach, Math.abs(value));
        }
        return reach;
    }

    /** The least distance between two parallel lines that hold the polygon. */
    public double width() {
        if (area() == 0) {
            return 0;
        }
        double width = Double.POSITIVE_INFINITY;
        for (Plane edge : edgePlanes()) {
            double depth = 0;
            for (int i = 0; i < size(); i++) {
                depth = Math.max(depth, distance(edge, i));
            }
            width = Math.min(width, depth);
        }
        return width;
    }

    /** For each edge that has a length, the plane through it that stands square on the polygon and faces inwards. */
    public List<Plane> edgePlanes() {
        return edgePlanes(edge -> 0);
    }

    /** The same, each moved inwards by its margin. Edge i runs from point i to the next. */
    public List<Plane> edgePlanes(IntToDoubleFunction marginOfEdge) {
        Vector3d normal = areaVector();
        List<Plane> planes = new ArrayList<>(size());
        for (int i = 0; i < size(); i++) {
            Vector3d inward = normal.cross(point((i + 1) % size()).sub(point(i)), new Vector3d());
            if (inward.lengthSquared() > 0) {
                planes.add(Plane.through(point(i), inward).shifted(marginOfEdge.applyAsDouble(i)));
            }
        }
        return planes;
    }

    /** The part at least {@code margin} inside every edge, or null if there is none. */
    public @Nullable Winding inset(double margin) {
        return inset(edge -> margin);
    }

    /** The part that keeps its own margin from each edge, or null if there is none. */
    public @Nullable Winding inset(IntToDoubleFunction marginOfEdge) {
        Winding rest = area() == 0 ? null : this;
        for (Plane edge : edgePlanes(marginOfEdge)) {
            rest = rest == null ? null : rest.clip(edge, 0);
        }
        return rest;
    }

    public Winding scaled(double factor) {
        return factor == 1
                ? this
                : new Winding(Arrays.stream(xyz).map(value -> value * factor).toArray());
    }

    public static List<Winding> scaled(List<Winding> windings, double factor) {
        return windings.stream().map(winding -> winding.scaled(factor)).toList();
    }

    public Winding reversed() {
        double[] reversed = new double[xyz.length];
        for (int i = 0; i < xyz.length; i += 3) {
            System.arraycopy(xyz, i, reversed, xyz.length - 3 - i, 3);
        }
        return new Winding(reversed);
    }

    public Side side(Plane plane, double tolerance) {
        Side side = Side.ON;
        for (int i = 0; i < size(); i++) {
            Side here = Side.of(distance(plane, i), tolerance);
            if (side == Side.ON) {
                side = here;
            } else if (here != Side.ON && here != side) {
                return Side.BOTH;
            }
        }
        return side;
    }

    /** The part in front of the plane, or null if there is none. A winding that lies on the plane is kept. */
    public @Nullable Winding clip(Plane plane, double tolerance) {
        return switch (side(plane, tolerance)) {
            case FRONT, ON -> this;
            case BACK -> null;
            case BOTH -> frontPart(plane, tolerance);
        };
    }

    /** A winding that lies on the plane goes to the side that it faces. */
    public Split split(Plane plane, double tolerance) {
        return switch (side(plane, tolerance)) {
            case FRONT -> new Split(this, null);
            case BACK -> new Split(null, this);
            case ON -> areaVector().dot(plane.normal()) > 0 ? new Split(this, null) : new Split(null, this);
            case BOTH -> new Split(frontPart(plane, tolerance), frontPart(plane.flipped(), tolerance));
        };
    }

    private Winding frontPart(Plane plane, double tolerance) {
        double[] kept = new double[2 * xyz.length];
        int length = 0;
        for (int i = 0; i < size(); i++) {
            int next = (i + 1) % size();
            double here = distance(plane, i);
            double there = distance(plane, next);
            Side side = Side.of(here, tolerance);
            Side nextSide = Side.of(there, tolerance);
            if (side != Side.BACK) {
                System.arraycopy(xyz, 3 * i, kept, length, 3);
                length += 3;
            }
            if (side != Side.ON && nextSide != Side.ON && side != nextSide) {
                double share = here / (here - there);
                kept[length++] = crossing(plane.nx(), plane, x(i), x(next), share);
                kept[length++] = crossing(plane.ny(), plane, y(i), y(next), share);
                kept[length++] = crossing(plane.nz(), plane, z(i), z(next), share);
            }
        }
        return new Winding(Arrays.copyOf(kept, length));
    }

    /** An axis-aligned plane gives its own coordinate without rounding. */
    private static double crossing(double normal, Plane plane, double from, double to, double share) {
        boolean axial =
                Math.abs(normal) == 1 && Math.abs(plane.nx()) + Math.abs(plane.ny()) + Math.abs(plane.nz()) == 1;
        return axial ? normal * plane.offset() : from + share * (to - from);
    }

    private double distance(Plane plane, int point) {
        return plane.distance(x(point), y(point), z(point));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Winding winding && Arrays.equals(xyz, winding.xyz);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(xyz);
    }

    @Override
    public String toString() {
        return "Winding" + Arrays.toString(xyz);
    }
}
