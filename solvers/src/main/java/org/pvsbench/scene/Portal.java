package org.pvsbench.scene;

import org.joml.Vector3d;
import org.pvsbench.geometry.ConvexOutline;
import org.pvsbench.geometry.Plane;
import org.pvsbench.geometry.Winding;

/**
 * An opening through which sight passes, both ways, between the cell behind its plane and the cell in front. The
 * winding has the plane's normal. It is flat and strictly convex, unless it has no area.
 */
public record Portal(int back, int front, Winding winding, Plane plane) {
    /** A portal of no known level is cleaned as if it were 2¹⁰ working units across. */
    private static final int SIZE_EXPONENT = 10;

    /** A portal whose normal, taken from the order of the points, leads from {@code back} into {@code front}. */
    public static Portal between(int back, int front, Winding winding) {
        double unit = Math.scalb(
                1.0, Math.max(-100, Math.getExponent(winding.bounds().size().length())) - SIZE_EXPONENT);
        return between(back, front, winding, unit);
    }

    /** The same in a level whose working unit is known, which decides what corners are mere noise. */
    public static Portal between(int back, int front, Winding winding, double unit) {
        Plane plane = winding.area() > 0 ? winding.plane() : Plane.through(winding.center(), new Vector3d(0, 0, 1));
        return between(back, front, winding, plane, unit);
    }

    /** For a caller who knows the plane better than a sliver's points can tell it. Lengths are in working units. */
    public static Portal between(int back, int front, Winding winding, Plane plane) {
        return between(back, front, winding, plane, 1);
    }

    private static Portal between(int back, int front, Winding winding, Plane plane, double unit) {
        Winding outline = winding.area() > 0 ? ConvexOutline.of(winding.points(), plane, unit) : null;
        return new Portal(back, front, outline == null ? winding : outline, plane);
    }

    public Portal scaled(double factor) {
        return factor == 1 ? this : new Portal(back, front, winding.scaled(factor), plane.scaled(factor));
    }

    /** The cell on the other side from {@code cell}. */
    public int beyond(int cell) {
        return cell == back ? front : back;
    }

    /** The same opening, with {@code cell} behind it. */
    public Portal leaving(int cell) {
        return cell == back
                ? this
                : new Portal(/* back= */ front, /* front= */ back, winding.reversed(), plane.flipped());
    }
}
