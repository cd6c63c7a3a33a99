package org.pvsbench.opengl;

import java.nio.IntBuffer;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.lwjgl.BufferUtils;
import org.pvsbench.raster.View;
import org.pvsbench.sampling.Credit;
import org.pvsbench.sampling.PointSampling;
import org.pvsbench.sampling.Sightings;

/** Has the device take a point's pictures, then confirms each new cell by a ray through one of its pixels. */
final class DeviceCamera implements PointSampling.Eye {
    private final Device device;
    private final CubeRenderer renderer;
    private final Credit credit;
    private final Sightings sightings;
    private final IntBuffer row;
    private final Vector3d direction = new Vector3d();

    DeviceCamera(Device device, CubeRenderer renderer, int cellCount, Credit credit, Sightings sightings) {
        this.device = device;
        this.renderer = renderer;
        this.credit = credit;
        this.sightings = sightings;
        row = BufferUtils.createIntBuffer(cellCount * CubeRenderer.PIXELS_PER_CELL);
    }

    @Override
    public void lookAround(Vector3dc point, SplittableRandom random) {
        List<View> cube = View.cube(point);
        IntBuffer pixels = device.call(() -> renderer.render(cube, row));
        for (int slot = 0; slot < pixels.limit(); slot++) {
            int cell = slot / CubeRenderer.PIXELS_PER_CELL;
            if (pixels.get(slot) != CubeRenderer.NOTHING && !sightings.isSeen(cell)) {
                renderer.direction(cube, pixels.get(slot), direction);
                sightings
                        .walk()
                        .ray(
                                sightings.viewer(),
                                point.x(),
                                point.y(),
                                point.z(),
                                direction.x,
                                direction.y,
                                direction.z);
                sightings.confirm(cell, credit);
            }
        }
    }
}
