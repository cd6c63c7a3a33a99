package org.pvsbench.level.mesh;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The closed solids of which the built-in town is made. Their fronts face outwards, and y is up. */
final class TownParts {
    private final MeshBuilder mesh;
    private int objectCount;

    TownParts(MeshBuilder mesh) {
        this.mesh = mesh;
    }

    /** The solids that follow make one object, whose material is its kind. */
    void beginObject(String kind) {
        mesh.begin(new MeshBuilder.Part(objectCount, kind + "-" + objectCount, List.of(), kind));
        objectCount++;
    }

    /** A box that stands on the point. */
    void box(Vector3dc foot, double width, double height, double depth) {
        int first = mesh.vertexCount();
        for (int corner = 0; corner < 8; corner++) {
            int around = corner % 4;
            mesh.addVertex(
                    foot.x() + (around < 2 ? width : -width) / 2,
                    foot.y() + (corner < 4 ? 0 : height),
                    foot.z() + (around % 3 == 0 ? depth : -depth) / 2);
        }
        joinRings(first, first + 4, 4);
        cap(first, first + 4, 4);
    }

    /** A round thing that stands on the point, with these radii at even steps from its foot to its top. */
    void round(Vector3dc foot, int sides, double height, double... radii) {
        int first = mesh.vertexCount();
        for (int ring = 0; ring < radii.length; ring++) {
            for (int side = 0; side < sides; side++) {
                double angle = 2 * Math.PI * side / sides;
                mesh.addVertex(
                        foot.x() + radii[ring] * StrictMath.cos(angle),
                        foot.y() + height * ring / (radii.length - 1),
                        foot.z() - radii[ring] * StrictMath.sin(angle));
            }
            if (ring > 0) {
                joinRings(first + (ring - 1) * sides, first + ring * sides, sides);
            }
        }
        cap(first, first + (radii.length - 1) * sides, sides);
    }

    /** A rectangle in a wall, measured along it from its middle, and up from the ground. */
    record Frame(double left, double right, double bottom, double top) {}

    /** A wall with a hole through it. It runs through {@code middle} in the level direction {@code along}. */
    void wall(Vector3dc middle, Vector3dc along, double thickness, Frame outline, Frame hole) {
        Vector3d out = new Vector3d(along).cross(0, 1, 0).mul(thickness / 2);
        Vector3d front = new Vector3d(middle).add(out);
        Vector3d back = new Vector3d(middle).sub(out);
        int first = mesh.vertexCount();
        addFrame(back, along, outline);
        addFrame(front, along, outline);
        addFrame(front, along, hole);
        addFrame(back, along, hole);
        for (int ring = 0; ring < 4; ring++) {
            joinRings(first + 4 * ring, first + 4 * ((ring + 1) % 4), 4);
        }
    }

    private void addFrame(Vector3dc middle, Vector3dc along, Frame frame) {
        for (int corner = 0; corner < 4; corner++) {
            Vector3d point = new Vector3d(middle).fma(corner % 3 == 0 ? frame.left() : frame.right(), along);
            mesh.addVertex(point.x, corner < 2 ? frame.bottom() : frame.top(), point.z);
        }
    }

    /** Seen from the second ring, both run counter-clockwise. */
    private void joinRings(int first, int second, int sides) {
        for (int side = 0; side < sides; side++) {
            int next = (side + 1) % sides;
            mesh.addTriangle(first + side, first + next, second + next);
            mesh.addTriangle(first + side, second + next, second + side);
        }
    }

    private void cap(int bottom, int top, int sides) {
        for (int side = 2; side < sides; side++) {
            mesh.addTriangle(bottom, bottom + side, bottom + side - 1);
            mesh.addTriangle(top, top + side - 1, top + side);
        }
    }
}
