package org.pvsbench.method.idbuffer;

import org.joml.Vector3dc;
import org.pvsbench.raster.Canvas;
import org.pvsbench.scene.Frustum;

/** One thread's way of drawing a mesh into a square picture, with each triangle's number as its colour. */
@FunctionalInterface
public interface TrianglePicture {
    /** Draws a view, and visits all that shows in it, row by row from the lower left. */
    void take(Vector3dc eye, Frustum view, Canvas.RunVisitor visitor);
}
