package org.pvsbench.csg;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.pvsbench.geometry.Box;
import org.pvsbench.geometry.Plane;
import org.pvsbench.io.BadInputException;

/** A convex solid: all that lies in front of each of its half-spaces. */
public record Solid(List<Plane> halfSpaces) {
    /** Working out a solid's shape takes time that grows with the square of its sides. */
    public static final int MAX_SIDES = 1024;

    /** Of an outline's size, the share by which rounding may have dented it. */
    private static final double LARGEST_DENT = 1e-5;

    public Solid {
        if (halfSpaces.size() > MAX_SIDES) {
            throw new BadInputException("the solid has more than " + MAX_SIDES + " sides");
        }
        halfSpaces = List.copyOf(halfSpaces);
    }

    /** The box between two opposite corners. */
    public static Solid box(double x0, double y0, double z0, double x1, double y1, double z1) {
        return new Solid(Box.around(List.of(new Vector3d(x0, y0, z0), new Vector3d(x1, y1, z1)))
                .halfSpaces());
    }

    /** An upright prism between two heights, on a convex outline: x and y of each corner in turn, either way round. */
    public static Solid prism(double z0, double z1, double... outline) {
        if (outline.length < 6 || outline.length % 2 != 0) {
            throw new BadInputException("a prism needs x and y of three or more corners");
        }
        List<Vector3d> corners = new ArrayList<>();
        Vector3d middle = new Vector3d();
        for (int i = 0; i < outline.length; i += 2) {
            corners.add(new Vector3d(outline[i], outline[i + 1], 0));
            middle.add(outline[i], outline[i + 1], 0);
        }
        middle.div(corners.size());
        List<Plane> sides =
                new ArrayList<>(List.of(new Plane(0, 0, 1, Math.min(z0, z1)), new Plane(0, 0, -1, -Math.max(z0, z1))));
        for (int i = 0; i < corners.size(); i++) {
            Vector3d edge = corners.get((i + 1) % corners.size()).sub(corners.get(i), new Vector3d());
            if (edge.lengthSquared() > 0) {
                Plane side = Plane.through(corners.get(i), new Vector3d(-edge.y, edge.x, 0));
                sides.add(side.distance(middle) > 0 ? side : side.flipped());
            }
        }
        if (sides.size() == 2) {
            throw new BadInputException("the prism's corners are all one point");
        }
        Solid walls = new Solid(sides.subList(2, sides.size()));
        double dent = LARGEST_DENT * Box.around(corners).size().length();
        if (corners.stream().anyMatch(corner -> walls.depthOf(corner) < -dent)) {
            throw new BadInputException("the prism's outline is not convex; build the shape from several convex ones");
        }
        return new Solid(sides);
    }

    /** A regular prism around the z axis, with its first corner at {@code (radius, 0)}. */
    public static Solid cylinder(int sides, double radius, double z0, double z1) {
        if (sides < 3 || sides > MAX_SIDES - 2) {
            throw new BadInputException("a cylinder has from 3 to " + (MAX_SIDES - 2) + " sides");
        }
        if (!(radius > 0)) {
            throw new BadInputException("a cylinder's radius must be more than 0");
        }
        double[] outline = new double[2 * sides];
        for (int i = 0; i < sides; i++) {
            outline[2 * i] = radius * cos(360.0 * i / sides);
            outline[2 * i + 1] = radius * sin(360.0 * i / sides);
        }
        return prism(z0, z1, outline);
    }

    /** The part in front of the plane. */
    public Solid clipped(Plane halfSpace) {
        List<Plane> planes = new ArrayList<>(halfSpaces);
        planes.add(halfSpace);
        return new Solid(planes);
    }

    public Solid moved(double x, double y, double z) {
        return new Solid(halfSpaces.stream()
                .map(side -> side.shifted(side.normal().dot(x, y, z)))
                .toList());
    }

    /** Turned about an axis through the origin, anticlockwise for one who looks from the axis's tip. */
    public Solid rotated(Vector3dc axis, double degrees) {
        Vector3d unit = axis.div(axis.length(), new Vector3d());
        return new Solid(
                halfSpaces.stream().map(side -> rotated(side, unit, degrees)).toList());
    }

    /** Turned about the z axis. */
    public Solid rotated(double degrees) {
        return rotated(new Vector3d(0, 0, 1), degrees);
    }

    /** How far inside the nearest side the point lies; negative outside. */
    public double depthOf(Vector3dc point) {
        double depth = Double.POSITIVE_INFINITY;
        for (Plane side : halfSpaces) {
            depth = Math.min(depth, side.distance(point));
        }
        return depth;
    }

    /** Rodrigues' formula, written out because JOML's sine may differ from one machine to the next. */
    private static Plane rotated(Plane plane, Vector3dc axis, double degrees) {
        Vector3d along = axis.mul(axis.dot(plane.normal()), new Vector3d());
        Vector3d normal = plane.normal()
                .sub(along)
                .mul(cos(degrees))
                .add(axis.cross(plane.normal(), new Vector3d()).mul(sin(degrees)))
                .add(along);
        return new Plane(normal.x, normal.y, normal.z, plane.offset());
    }

    /** Exact for right angles, so that a box turned by one is still aligned with the axes. */
    private static double sin(double degrees) {
        double sine = StrictMath.sin(StrictMath.toRadians(degrees % 360));
        return degrees % 90 == 0 ? Math.rint(sine) : sine;
    }

    private static double cos(double degrees) {
        return sin(degrees % 360 + 90);
    }
}
