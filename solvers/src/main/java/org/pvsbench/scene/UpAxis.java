package org.pvsbench.scene;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Which way is up in a mesh. Files do not say, but cameras, pictures and new view cells should stand upright. */
public enum UpAxis {
    Y,
    Z;

    /** The cosine or sine within which a triangle counts as level or upright. */
    private static final double SQUARE = 1e-3;

    /** So much of the area must speak for z. The formats' own convention is y. */
    private static final double LEAST_LEAD = 1e-6;

    public Vector3dc direction() {
        return new Vector3d().setComponent(index(), 1);
    }

    /** 1 for y, and 2 for z. */
    public int index() {
        return this == Y ? 1 : 2;
    }

    /**
     * Walls and furniture are turned about the vertical, and seldom tilted. So the vertical is the axis to which the
     * most area is either level or upright.
     */
    public static UpAxis of(Triangles triangles) {
        Vector3d apex = new Vector3d();
        Vector3d normal = new Vector3d();
        Vector3d edge = new Vector3d();
        double leadOfZ = 0;
        double total = 0;
        for (int triangle = 0; triangle < triangles.count(); triangle++) {
            triangles.corner(triangle, 0, apex);
            triangles.corner(triangle, 1, normal).sub(apex);
            double area =
                    normal.cross(triangles.corner(triangle, 2, edge).sub(apex)).length();
            leadOfZ += (isSquare(normal.z, normal.x, normal.y, area) ? area : 0)
                    - (isSquare(normal.y, normal.x, normal.z, area) ? area : 0);
            total += area;
        }
        return leadOfZ > LEAST_LEAD * total ? Z : Y;
    }

    private static boolean isSquare(double along, double across, double alsoAcross, double length) {
        return Math.min(Math.abs(along), Math.abs(across) + Math.abs(alsoAcross)) <= SQUARE * length;
    }
}
