package org.pvsbench.opengl;

import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.lwjgl.opengl.GL45C;
import org.pvsbench.geometry.Box;
import org.pvsbench.method.idbuffer.TrianglePicture;
import org.pvsbench.scene.Frustum;
import org.pvsbench.scene.Mesh;
import org.pvsbench.scene.ViewCell;

/** Draws all the triangles of a mesh for each view, and reads the picture back. */
final class TriangleRenderer {
    /** The size to which a mesh is scaled, so that the shader's near plane is as near in any unit. */
    private static final double SIZE = 1024;

    private final int resolution;
    private final Vector3dc origin;
    private final double scale;
    private final DevicePolygons triangles;

    TriangleRenderer(Mesh mesh, int resolution) {
        this.resolution = resolution;
        origin = mesh.cells().stream()
                .map(ViewCell::bounds)
                .reduce(Box.EMPTY, Box::union)
                .center();
        scale = SIZE / mesh.triangles().bounds().size().length();
        triangles = new DevicePolygons(mesh.triangles(), origin, scale);
        GL45C.glUseProgram(Shaders.link(
                Shaders.compile(GL45C.GL_VERTEX_SHADER, "surface.vert"),
                Shaders.compile(GL45C.GL_FRAGMENT_SHADER, "wall.frag")));
        IdTarget.bind(resolution, resolution);
        GL45C.glViewport(0, 0, resolution, resolution);
        if (!mesh.backFaces().stopSight()) {
            GL45C.glEnable(GL45C.GL_CULL_FACE);
        }
    }

    /** For one thread, which holds the device only while it draws. */
    TrianglePicture newPicture(Device device) {
        int[] pixels = new int[resolution * resolution];
        return (eye, view, visitor) -> {
            int[] ids = device.call(() -> render(eye, view, pixels));
            for (int pixel = 0; pixel < ids.length; pixel++) {
                if (ids[pixel] != IdTarget.NOTHING) {
                    visitor.visit(ids[pixel], pixel % resolution, pixel % resolution + 1, pixel / resolution);
                }
            }
        };
    }

    private int[] render(Vector3dc eye, Frustum view, int[] pixels) {
        IdTarget.clear();
        triangles.draw(
                eye.sub(origin, new Vector3d()).mul(scale),
                new Matrix3d(
                        view.right().div(view.halfWidth()),
                        new Vector3d(view.up()).div(view.halfHeight()),
                        view.forward()));
        GL45C.glReadPixels(0, 0, resolution, resolution, GL45C.GL_RED_INTEGER, GL45C.GL_UNSIGNED_INT, pixels);
        return pixels;
    }
}
