package org.pvsbench.scene;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Which way is up in a mesh. Files do not say, but cameras, pictures and new view cells should stand upright. */
public enum UpAxis {
    Y,
    Z;

    /** A triangle is level if its normal's cosine with the axis is at least this. */
    private static final double LEVEL = 0.999999;

    public Vector3dc direction() {
        return new Vector3d().setComponent(index(), 1);
    }

    /** 1 for y, and 2 for z. */
    public int index() {
        return this == Y ? 1 : 2;
    }

    /** The axis that more area is level to, as the ground, floors and ceilings are; y if that does not decide. */
    public static UpAxis of(Triangles triangles) {
        double levelToY = 0;
        double levelToZ = 0;
        for (int triangle = 0; triangle < triangles.count(); triangle++) {
            Vector3d normal = triangles.areaVector(triangle);
            double area = normal.length();
            levelToY += Math.abs(normal.y) >= LEVEL * area ? area : 0;
            levelToZ += Math.abs(normal.z) >= LEVEL * area ? area : 0;
        }
        return LEVEL * levelToZ > levelToY ? Z : Y;
    }
}
