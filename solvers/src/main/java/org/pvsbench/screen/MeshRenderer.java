package org.pvsbench.screen;

import java.util.BitSet;
import org.joml.Vector3d;
import org.pvsbench.scene.Mesh;
import org.pvsbench.trace.Tracer;

/**
 * Draws a mesh by casting a ray through each pixel. A triangle is shown only if one of its pixels is surely a line of
 * sight, so a PVS that holds every visible triangle has no wrong pixel. Each thread needs its own.
 */
final class MeshRenderer {
    private final Tracer tracer;
    private final Vector3d direction = new Vector3d();
    private final BitSet confirmed = new BitSet();

    MeshRenderer(Mesh mesh) {
        tracer = new Tracer(mesh);
    }

    /** The triangle in each pixel or {@link Tracer#NOTHING}, row by row from the lower left. */
    int[] render(CellCamera camera, int resolution) {
        int[] pixels = new int[resolution * resolution];
        confirmed.clear();
        for (int pixel = 0; pixel < pixels.length; pixel++) {
            camera.direction(pixel % resolution, pixel / resolution, resolution, direction);
            int hit = tracer.nearest(camera.eye(), direction);
            // Among triangles in one plane the first is shown, so that rounding does not choose.
            for (int tie = 0; tie < tracer.hitCount(); tie++) {
                hit = Math.min(hit, tracer.hit(tie));
            }
            pixels[pixel] = hit;
            if (hit != Tracer.NOTHING && !confirmed.get(hit)) {
                confirmed.set(hit, tracer.confirm(camera.viewer(), camera.eye(), direction, hit) != null);
            }
        }
        for (int pixel = 0; pixel < pixels.length; pixel++) {
            if (pixels[pixel] != Tracer.NOTHING && !confirmed.get(pixels[pixel])) {
                pixels[pixel] = Tracer.NOTHING;
            }
        }
        return pixels;
    }
}
